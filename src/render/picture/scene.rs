//! A picture as a list of shapes, in pixels from the top left.

pub(super) type Colour = [u8; 3];
pub(super) type Point = (f32, f32);

pub(super) const BACKGROUND: Colour = [0x16, 0x1b, 0x26];
pub(super) const INK: Colour = [0xe6, 0xea, 0xf2];

/// The box of one letter of the monospaced font.
pub(super) const LETTER: Point = (9.0, 20.0);

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// A filled square with rounded corners.
    Tile {
        centre: Point,
        side: f32,
        radius: f32,
    },
    Ring {
        centre: Point,
        radius: f32,
        stroke: f32,
    },
    Line {
        from: Point,
        to: Point,
        stroke: f32,
    },
    /// Already free of control characters.
    Text {
        top_left: Point,
        text: String,
    },
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scene {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Later ones lie on top.
    pub(super) shapes: Vec<(Shape, Colour)>,
}
