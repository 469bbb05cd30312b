//! Every colour in the window, light and dark.

use eframe::egui::{Color32, Ui};

use crate::grid::Colour;
use crate::rules::Paint;

pub(super) struct Palette {
    pub window: Color32,
    /// Plain cells, the card and menus.
    pub surface: Color32,
    pub button: Color32,
    pub button_outline: Color32,
    pub hover: Color32,
    pub outline: Color32,
    pub text: Color32,
    /// Secondary text, notes and the solver's digits.
    pub quiet: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub success: Color32,
    pub warning: Color32,
    pub danger: Color32,

    pub cell_line: Color32,
    pub box_line: Color32,
    /// A diagonal.
    pub faint_line: Color32,
    /// A cell that a rule shades: as it is, and among others that are lightly tinted.
    pub rule_shade: Color32,
    pub tinted_rule_shade: Color32,
    /// A cell with no cage or region yet.
    pub undrawn: Color32,
    pub same_house: Color32,
    pub same_digit: Color32,
    pub selected: Color32,
    pub conflict_house: Color32,
    pub conflict: Color32,
    /// Cells that a check points out without blame.
    pub doubt: Color32,
    pub repaired: Color32,
    pub shaded: Color32,
    heat: Color32,
    /// The thick lines of rules, in the order of [`Paint`].
    lines: [u32; 6],
    thin_line: Color32,
    /// For each of a person's own colours: that of a cell, and that of its shape.
    colours: [[u32; 2]; Colour::ALL.len()],
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    pub const LIGHT: Self = Self {
        window: rgb(0xF3_F5_F9),
        surface: rgb(0xFF_FF_FF),
        button: rgb(0xFF_FF_FF),
        button_outline: rgb(0xC6_CD_DA),
        hover: rgb(0xE4_EB_F9),
        outline: rgb(0xD3_D9_E4),
        text: rgb(0x16_1B_26),
        quiet: rgb(0x52_5A_69),
        accent: rgb(0x1A_4D_BA),
        on_accent: rgb(0xFF_FF_FF),
        success: rgb(0x17_6B_3D),
        warning: rgb(0x7D_49_00),
        danger: rgb(0xA8_1F_1A),
        cell_line: rgb(0xC3_CA_D7),
        box_line: rgb(0x36_3F_52),
        faint_line: rgb(0x9F_AB_C2),
        rule_shade: rgb(0xE3_E4_E7),
        tinted_rule_shade: rgb(0xD6_DC_E8),
        undrawn: rgb(0xFE_F8_E8),
        same_house: rgb(0xEE_F3_FC),
        same_digit: rgb(0xD5_E2_FB),
        selected: rgb(0xC2_D6_FC),
        conflict_house: rgb(0xFE_F4_F3),
        conflict: rgb(0xFA_CF_CA),
        doubt: rgb(0xFD_EB_C0),
        repaired: rgb(0xCD_EF_D9),
        shaded: rgb(0xDD_F4_E6),
        heat: rgb(0xFF_C6_7C),
        lines: [
            0xDB_DC_DF, 0xE8_CD_F7, 0xCA_D3_E2, 0xA5_E3_A8, 0xFB_CB_90, 0x9F_D8_F7,
        ],
        thin_line: rgb(0x8E_96_A6),
        colours: [
            [0xFF_F0_A0, 0x8A_6D_00],
            [0xC8_EF_C0, 0x2B_7A_2B],
            [0xBF_EA_F5, 0x0B_72_85],
            [0xE6_D4_FA, 0x70_40_B0],
            [0xFF_D0_E8, 0xB0_2A_6B],
            [0xFF_D9_B0, 0xB3_54_00],
        ],
    };

    pub const DARK: Self = Self {
        window: rgb(0x13_16_1C),
        surface: rgb(0x1E_22_2B),
        button: rgb(0x2C_33_41),
        button_outline: rgb(0x68_73_8A),
        hover: rgb(0x36_40_55),
        outline: rgb(0x36_3D_4C),
        text: rgb(0xF1_F3_F7),
        quiet: rgb(0xAE_B6_C4),
        accent: rgb(0x93_B9_FF),
        on_accent: rgb(0x0C_1A_38),
        success: rgb(0x7A_D6_A0),
        warning: rgb(0xF2_C1_6B),
        danger: rgb(0xFF_A3_99),
        cell_line: rgb(0x3E_46_57),
        box_line: rgb(0x8B_95_A9),
        faint_line: rgb(0x5C_68_80),
        rule_shade: rgb(0x35_38_40),
        tinted_rule_shade: rgb(0x39_41_53),
        undrawn: rgb(0x2E_2B_24),
        same_house: rgb(0x26_2D_3C),
        same_digit: rgb(0x2A_3B_5F),
        selected: rgb(0x28_43_7A),
        conflict_house: rgb(0x2E_24_2B),
        conflict: rgb(0x5E_27_2B),
        doubt: rgb(0x46_39_1E),
        repaired: rgb(0x1C_45_30),
        shaded: rgb(0x1F_3A_2F),
        heat: rgb(0x6B_37_08),
        lines: [
            0x3F_43_4D, 0x59_35_78, 0x40_47_58, 0x1A_52_27, 0x69_3B_0A, 0x0E_4B_73,
        ],
        thin_line: rgb(0x78_82_96),
        colours: [
            [0x4A_42_10, 0xE8_D0_60],
            [0x1C_4A_24, 0x7A_DB_84],
            [0x11_47_4F, 0x66_D4_E8],
            [0x45_30_6B, 0xC6_A3_FF],
            [0x5E_25_45, 0xFF_94_C4],
            [0x5A_35_12, 0xFF_AA_5C],
        ],
    };

    /// A cell of a heat map, from 0 for idle to 1 for the busiest.
    pub fn heated(&self, share: f32) -> Color32 {
        self.surface.lerp_to_gamma(self.heat, share)
    }

    pub fn paint(&self, paint: Paint) -> Color32 {
        match paint {
            Paint::Pencil => self.thin_line,
            Paint::Ink => self.text,
            Paint::Paper => self.surface,
            Paint::White => Color32::WHITE,
            Paint::Black => rgb(0x0B_0D_12),
            Paint::Grey
            | Paint::Purple
            | Paint::Slate
            | Paint::Green
            | Paint::Orange
            | Paint::Blue => rgb(self.lines[paint as usize]),
        }
    }

    pub fn coloured_cell(&self, colour: Colour) -> Color32 {
        rgb(self.colours[colour as usize][0])
    }

    /// The shape in a coloured cell.
    pub fn coloured_shape(&self, colour: Colour) -> Color32 {
        rgb(self.colours[colour as usize][1])
    }

    /// The shape behind a coloured note.
    pub fn coloured_note(&self, colour: Colour) -> Color32 {
        self.coloured_cell(colour)
            .lerp_to_gamma(self.coloured_shape(colour), 0.28)
    }

    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode {
            &Self::DARK
        } else {
            &Self::LIGHT
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    /// The contrast ratio as WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn shapes_and_dark_buttons_stand_out() {
        let dark = Palette::DARK;
        assert!(
            [dark.window, dark.surface]
                .iter()
                .all(|&ground| contrast(dark.button_outline, ground) >= 3.0)
        );
        for p in [Palette::LIGHT, Palette::DARK] {
            for colour in Colour::ALL {
                assert!(
                    contrast(p.coloured_shape(colour), p.coloured_cell(colour)) >= 3.0,
                    "{colour:?}"
                );
            }
        }
    }

    #[test]
    fn all_text_meets_wcag_aa() {
        assert!((contrast(rgb(0x76_76_76), Color32::WHITE) - 4.54).abs() < 0.01);
        for p in [Palette::LIGHT, Palette::DARK] {
            let tints = [p.same_house, p.same_digit, p.selected, p.doubt, p.repaired];
            let others = [
                p.conflict_house,
                p.conflict,
                p.surface,
                p.window,
                p.hover,
                p.heat,
                p.button,
                p.shaded,
                p.rule_shade,
                p.tinted_rule_shade,
                p.undrawn,
            ];
            let inks = [p.text, p.quiet, p.accent, p.danger];
            let backgrounds = tints
                .into_iter()
                .chain(others)
                .chain(p.lines.map(rgb))
                .chain(Colour::ALL.map(|colour| p.coloured_cell(colour)));
            let pairs = backgrounds.flat_map(|back| inks.map(|ink| (ink, back)));
            let on_card = [p.success, p.warning].map(|ink| [(ink, p.surface), (ink, p.hover)]);
            let flagged = [p.doubt, p.selected, p.conflict].map(|back| (p.warning, back));
            let pairs = pairs
                .chain(on_card.concat())
                .chain(flagged)
                .chain(Colour::ALL.map(|colour| (p.text, p.coloured_note(colour))));
            for (ink, back) in pairs.chain([
                (p.on_accent, p.accent),
                (p.on_accent, p.success),
                (p.success, p.repaired),
            ]) {
                let ratio = contrast(ink, back);
                assert!(ratio >= 4.5, "{ink:?} on {back:?} is {ratio}");
            }
        }
    }
}
