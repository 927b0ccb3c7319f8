//! Formats that are refused by their name, so that they are not taken for a grid of letters.

use super::importer::{Importer, Text};
use crate::format::OtherFormat;

pub(super) const ZIP: Importer<[u8]> = Importer { is_mine: is_zip, read: |_| Err(OtherFormat::Zip.into()) };
pub(super) const KYODAI: Importer<Text> = Importer { is_mine: is_kyodai, read: |_| Err(OtherFormat::Kyodai.into()) };
pub(super) const LDTK: Importer<Text> = Importer { is_mine: is_ldtk, read: |_| Err(OtherFormat::Ldtk.into()) };
pub(super) const XML: Importer<Text> = Importer { is_mine: is_xml, read: |_| Err(OtherFormat::Xml.into()) };

fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Its first line is such as `Kyodai 3.0`.
fn is_kyodai(text: &Text) -> bool {
    let version = text.unwrapped.trim_start().strip_prefix("Kyodai ");
    version.is_some_and(|version| version.starts_with(|letter: char| letter.is_ascii_digit()))
}

fn is_ldtk(text: &Text) -> bool {
    let marks = ["\"LDtk Project JSON\"", "\"layerInstances\""];
    text.unwrapped.trim_start().starts_with('{') && marks.iter().any(|mark| text.unwrapped.contains(mark))
}

fn is_xml(text: &Text) -> bool {
    let text = &text.unwrapped;
    text.trim_start().starts_with('<') && ["<?xml", "<!DOCTYPE", "</", "/>"].iter().any(|mark| text.contains(mark))
}
