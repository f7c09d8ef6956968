//! A link as a QR code.

use anyhow::Result;
use qrcode::QrCode;
use qrcode::render::svg::Color;
use qrcode::render::unicode::Dense1x2;

pub fn svg(link: &str) -> Result<String> {
    Ok(QrCode::new(link)?.render::<Color>().build())
}

/// Lines of block characters, to be shown in white on black.
pub fn text(link: &str) -> Result<String> {
    let code = QrCode::new(link)?;
    Ok(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}
