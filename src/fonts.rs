//! The typeface of the window and of the printed page.

pub(crate) static REGULAR: &[u8] = include_bytes!("../assets/fonts/Inter-Regular.otf");
pub(crate) static BOLD: &[u8] = include_bytes!("../assets/fonts/Inter-Bold.otf");
pub(crate) static ITALIC: &[u8] = include_bytes!("../assets/fonts/Inter-Italic.otf");
