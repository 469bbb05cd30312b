//! Every colour in the window, light and dark.

use eframe::egui::{Color32, Ui};

pub(super) struct Palette {
    pub window: Color32,
    /// Plain cells, buttons, the card and menus.
    pub surface: Color32,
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
    pub same_house: Color32,
    pub same_digit: Color32,
    pub selected: Color32,
    pub conflict_house: Color32,
    pub conflict: Color32,
    /// Cells that a check points out without blame.
    pub doubt: Color32,
    pub repaired: Color32,
    heat: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    pub const LIGHT: Self = Self {
        window: rgb(0xF3_F5_F9),
        surface: rgb(0xFF_FF_FF),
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
        same_house: rgb(0xEE_F3_FC),
        same_digit: rgb(0xD5_E2_FB),
        selected: rgb(0xC2_D6_FC),
        conflict_house: rgb(0xFE_F0_EE),
        conflict: rgb(0xFA_CF_CA),
        doubt: rgb(0xFD_EB_C0),
        repaired: rgb(0xCD_EF_D9),
        heat: rgb(0xFF_C6_7C),
    };

    pub const DARK: Self = Self {
        window: rgb(0x13_16_1C),
        surface: rgb(0x1E_22_2B),
        hover: rgb(0x2B_33_44),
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
        same_house: rgb(0x26_2D_3C),
        same_digit: rgb(0x2A_3B_5F),
        selected: rgb(0x28_43_7A),
        conflict_house: rgb(0x35_25_2B),
        conflict: rgb(0x5E_27_2B),
        doubt: rgb(0x46_39_1E),
        repaired: rgb(0x1C_45_30),
        heat: rgb(0x6B_37_08),
    };

    /// A cell of a heat map, from 0 for idle to 1 for the busiest.
    pub fn heated(&self, share: f32) -> Color32 {
        self.surface.lerp_to_gamma(self.heat, share)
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
            ];
            let inks = [p.text, p.quiet, p.accent, p.danger];
            let backgrounds = tints.into_iter().chain(others);
            let pairs = backgrounds.flat_map(|back| inks.map(|ink| (ink, back)));
            let on_card = [p.success, p.warning].map(|ink| [(ink, p.surface), (ink, p.hover)]);
            let flagged = [p.doubt, p.selected, p.conflict].map(|back| (p.warning, back));
            let pairs = pairs.chain(on_card.concat()).chain(flagged);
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
