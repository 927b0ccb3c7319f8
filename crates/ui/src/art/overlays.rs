//! The shapes that marks lay over a tile, in a box of 100. They keep to the rim and the corners.

use llk_core::level::Fuse;

use super::digits::digits;

/// From here on a fuse is red, and larger.
pub const URGENT_FUSE: u16 = 3;

/// A gold rim, and a star for those who cannot tell it by its colour.
pub(super) const TARGET: &str = r##"<g fill="none"><rect x="6" y="5" width="88" height="83" rx="13" stroke="#8a5a00" stroke-width="9"/>
    <rect x="6" y="5" width="88" height="83" rx="13" stroke="#ffc21f" stroke-width="6"/></g>
    <path d="M20 2l5.6 11.6 12.7 1.7-9.3 8.9 2.3 12.6L20 30.7l-11.3 6.1 2.3-12.6-9.3-8.9 12.7-1.7z"
        fill="#ffd84d" stroke="#7a4a00" stroke-width="2.6" stroke-linejoin="round"/>"##;

/// On a face-down tile whose picture is showing.
pub(super) const FOLD: &str = r##"<path d="M62 2h20q15 0 15 15v20z" fill="#6a4fb3"/>
    <path d="M62 2v23q0 12 12 12h23z" fill="#b9a6ee" stroke="#4a358a" stroke-width="2" stroke-linejoin="round"/>"##;

/// On the back of a face-down tile.
pub(super) const LATTICE: &str = r##"<g fill="none" stroke="#d9cdfb" stroke-width="3" stroke-linejoin="round">
    <rect x="15" y="13" width="70" height="66" rx="8" opacity=".6"/>
    <path d="M50 23l22 23-22 23-22-23z"/><path d="M50 37l9 9-9 9-9-9z" fill="#d9cdfb"/></g>"##;

/// A bomb with a lit cord, and the number on it.
pub(super) fn fuse(fuse: Fuse) -> String {
    let text = fuse.removals().to_string();
    let (body, scale) = if fuse.removals() <= URGENT_FUSE { ("#d62b2b", 1.15) } else { ("#23262e", 1.0) };
    let width = 20 + 16 * text.len();
    format!(
        r##"<g transform="translate(98 97) scale({scale})">
            <path d="M-12-34q1-9 7-11" fill="none" stroke="#5b3a1a" stroke-width="4.5" stroke-linecap="round"/>
            <path d="M-6-55l2.4 6 5.6 2.5-5.6 2.5-2.4 6-2.4-6-5.6-2.5 5.6-2.5z" fill="#ff9d1c" stroke="#b34700" stroke-width="1.2"/>
            <rect x="-{width}" y="-36" width="{width}" height="36" rx="18" fill="{body}" stroke="white" stroke-width="2.4"/>
            <g transform="translate(-{left} -28) scale(.9)">{digits}</g></g>"##,
        left = width - 12,
        digits = digits(&text, 18),
    )
}
