//! Asks the system for a font that has a character.

use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, GenericFamily, QueryFont,
    QueryStatus, Script, SourceCache,
};
use unicode_script::UnicodeScript as _;

use crate::fonts;

/// A symbol belongs to no script, so only these can supply one.
const FAMILIES: [GenericFamily; 3] = [
    GenericFamily::SansSerif,
    GenericFamily::Emoji,
    GenericFamily::Math,
];

pub(super) struct SystemFonts {
    collection: Collection,
    files: SourceCache,
}

impl SystemFonts {
    /// This can take a good part of a second.
    pub fn list() -> Self {
        Self {
            collection: Collection::new(CollectionOptions::default()),
            files: SourceCache::default(),
        }
    }

    /// It is bold if it can be, as titles are.
    pub fn font_with(&mut self, character: char) -> Option<QueryFont> {
        let mut query = self.collection.query(&mut self.files);
        query.set_families(FAMILIES);
        query.set_attributes(Attributes {
            weight: FontWeight::BOLD,
            ..Attributes::default()
        });
        let script = Script::parse(character.script().short_name()).ok()?;
        query.set_fallbacks(FallbackKey::new(script, None));
        let mut found = None;
        query.matches_with(|font| {
            if !fonts::has_outline(font.blob.as_ref(), font.index, character) {
                return QueryStatus::Continue;
            }
            found = Some(font.clone());
            QueryStatus::Stop
        });
        found
    }
}
