package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxTitle is the most characters in a title.
const MaxTitle = 120

// ErrMissingGlyph is the error of a title that its font cannot draw.
var ErrMissingGlyph = errors.New("the font lacks characters of the title")

// Title is a heading that is known to be printable. The zero Title is none.
type Title struct {
	text string
	font *Font
}

// NewTitle checks that a font can set the text. A nil font is the built-in one.
func NewTitle(text string, font *Font) (Title, error) {
	if !utf8.ValidString(text) {
		return Title{}, errors.New("the title is not valid UTF-8")
	}
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	if length := utf8.RuneCountInString(text); length > MaxTitle {
		return Title{}, fmt.Errorf("the title has %d characters; the most is %d", length, MaxTitle)
	}
	if font == nil {
		font = bold()
	}
	var missing []string
	for _, r := range text {
		if needsShaping(r) {
			return Title{}, fmt.Errorf("the title has %s: scripts that run right to left or reshape their letters cannot be printed", nameOf(r))
		}
		if name := nameOf(r); (unicode.IsControl(r) || !font.has(r)) && !slices.Contains(missing, name) {
			missing = append(missing, name)
		}
	}
	if missing != nil {
		const mostNamed = 5
		return Title{}, fmt.Errorf("%w, such as %s", ErrMissingGlyph, strings.Join(missing[:min(len(missing), mostNamed)], ", "))
	}
	return Title{text, font}, nil
}

func nameOf(r rune) string { return fmt.Sprintf("%q (%U)", r, r) }

// needsShaping reports whether setting a character's script one glyph after
// another, from left to right, would garble it.
func needsShaping(r rune) bool {
	return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko,
		unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil,
		unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar,
		unicode.Khmer, unicode.Mongolian)
}

// wrap breaks text into lines no wider than room: at spaces where it can, and
// between characters where it must.
func wrap(text string, in style, room float64) []string {
	var lines []string
	for text != "" {
		end := len(text)
		for in.width(text[:end]) > room && utf8.RuneCountInString(text[:end]) > 1 {
			if space := strings.LastIndexByte(text[:end], ' '); space > 0 {
				end = space
			} else {
				_, size := utf8.DecodeLastRuneInString(text[:end])
				end -= size
			}
		}
		lines = append(lines, text[:end])
		text = strings.TrimPrefix(text[end:], " ")
	}
	return lines
}
