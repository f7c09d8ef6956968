//! Parts of a page, in points from its top left corner.

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[expect(clippy::cast_precision_loss, reason = "a page has few parts")]
pub fn as_f32(count: usize) -> f32 {
    count as f32
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn inset(self, across: f32, down: f32) -> Self {
        self.centred(self.width - 2.0 * across, self.height - 2.0 * down)
    }

    pub fn centred(self, width: f32, height: f32) -> Self {
        Self {
            x: self.x + (self.width - width) / 2.0,
            y: self.y + (self.height - height) / 2.0,
            width,
            height,
        }
    }

    /// Cuts a band off the top, and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        let band = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        band
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        let band = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        band
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Its equal parts, in reading order.
    pub fn cells(self, rows: usize, columns: usize) -> impl Iterator<Item = Self> {
        let width = self.width / as_f32(columns);
        let height = self.height / as_f32(rows);
        (0..rows * columns).map(move |index| Self {
            x: self.x + as_f32(index % columns) * width,
            y: self.y + as_f32(index / columns) * height,
            width,
            height,
        })
    }
}
