package sheet

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/vector"
)

// WritePNG writes the picture as a greyscale PNG.
func (p Picture) WritePNG(w io.Writer) error {
	width, height, err := p.size()
	if err != nil {
		return err
	}
	c := pixelCanvas{image.NewGray(image.Rect(0, 0, width, height))}
	p.draw(c, width, height)
	return png.Encode(w, c.pixels)
}

// A pixelCanvas keeps lines sharp by putting their edges between pixels. Only
// text is smoothed.
type pixelCanvas struct{ pixels *image.Gray }

func nearest(v float64) int { return int(math.Floor(v + 0.5)) }

func (pixelCanvas) lineWidth(wanted float64) float64 { return max(1, math.Floor(wanted+0.3)) }

func (c pixelCanvas) fill(area rect, colour grey) {
	box := image.Rect(nearest(area.x), nearest(area.y), nearest(area.right()), nearest(area.bottom())).Intersect(c.pixels.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := c.pixels.Pix[c.pixels.PixOffset(box.Min.X, y):][:box.Dx()]
		for x := range row {
			row[x] = uint8(colour)
		}
	}
}

func (c pixelCanvas) rule(from, to point, with pen) {
	length := to.x - from.x + to.y - from.y
	dash := length
	if with.dash > 0 {
		dash = with.dash
	}
	for start := 0.0; start < length-dash/2; start += 2 * dash {
		if from.y == to.y {
			c.fill(rect{from.x + start, from.y - with.width/2, dash, with.width}, with.colour)
		} else {
			c.fill(rect{from.x - with.width/2, from.y + start, with.width, dash}, with.colour)
		}
	}
}

func (c pixelCanvas) write(text string, origin point, in style) {
	// A box that is sure to hold the ink, with room for accents and descenders.
	box := image.Rect(
		nearest(origin.x-in.size/2), nearest(origin.y-1.5*in.size),
		nearest(origin.x+in.width(text)+in.size/2), nearest(origin.y+in.size/2),
	).Intersect(c.pixels.Rect)
	shape := rasterizer{vector.NewRasterizer(box.Dx(), box.Dy())}
	in.trace(shape, text, point{origin.x - float64(box.Min.X), origin.y - float64(box.Min.Y)})
	mask := image.NewAlpha(shape.Bounds())
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	ink := image.NewUniform(color.Gray{Y: uint8(in.colour)})
	draw.DrawMask(c.pixels, box, ink, image.Point{}, mask, image.Point{}, draw.Over)
}

type rasterizer struct{ *vector.Rasterizer }

func (r rasterizer) moveTo(p point) { r.MoveTo(float32(p.x), float32(p.y)) }
func (r rasterizer) lineTo(p point) { r.LineTo(float32(p.x), float32(p.y)) }

func (r rasterizer) curveTo(a, b, p point) {
	r.CubeTo(float32(a.x), float32(a.y), float32(b.x), float32(b.y), float32(p.x), float32(p.y))
}
