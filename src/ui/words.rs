//! Lets egui take a [`Text`] wherever it takes a string. This is where a text becomes words.

use eframe::egui::{RichText, WidgetText};

use crate::text::Text;

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.to_string()
    }
}

impl From<&Text> for String {
    fn from(text: &Text) -> Self {
        text.to_string()
    }
}

impl From<Text> for WidgetText {
    fn from(text: Text) -> Self {
        text.to_string().into()
    }
}

impl From<Text> for RichText {
    fn from(text: Text) -> Self {
        Self::new(text)
    }
}
