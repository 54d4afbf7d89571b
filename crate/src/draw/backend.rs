//! One plotters backend over a canvas or an SVG, so that each drawing routine is compiled once.

use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use plotters_svg::SVGBackend;
use std::convert::Infallible;

pub enum Backend<'a> {
    Canvas(CanvasBackend),
    Svg(SVGBackend<'a>),
}

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

/// Neither backend can fail: a canvas refuses only negative radii, and the SVG goes to a string.
macro_rules! forward {
    ($self:ident.$method:ident($($argument:expr),*)) => {{
        match $self {
            Self::Canvas(canvas) => drop(canvas.$method($($argument),*)),
            Self::Svg(svg) => drop(svg.$method($($argument),*)),
        }
        Ok(())
    }};
}

impl DrawingBackend for Backend<'_> {
    type ErrorType = Infallible;

    /// plotters clamps to this size, and the surface's units are finer than the canvas's pixels.
    fn get_size(&self) -> (u32, u32) {
        (1 << 24, 1 << 24)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    /// The SVG closes itself when it is dropped.
    fn present(&mut self) -> Drawn {
        Ok(())
    }

    /// Every shape that is used has a method of its own below.
    fn draw_pixel(&mut self, _: BackendCoord, _: BackendColor) -> Drawn {
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        forward!(self.draw_path(path, style))
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        forward!(self.fill_polygon(path, style))
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        forward!(self.draw_circle(centre, radius, style, fill))
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        forward!(self.draw_text(text, style, at))
    }
}
