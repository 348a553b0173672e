package kube

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/tidwall/gjson"
)

// errCut keeps a proxy's login page or a cut reply from passing for a short list.
var errCut = fmt.Errorf("the reply is not a whole list: %w", io.ErrUnexpectedEOF)

var windows = sync.Pool{New: func() any { return new(make([]byte, 0, 64<<10)) }}

// pageEnd is what a list's metadata says.
type pageEnd struct{ resourceVersion, token string }

// readPage hands over a list's items as they arrive, so that no page is ever held whole.
// It only finds where they end, and leaves the parsing to item.
func readPage(reply io.Reader, item func(json string) error) (pageEnd, error) {
	window := windows.Get().(*[]byte)
	defer windows.Put(window)
	p := &pageReader{reply: reply, window: *window}

	var metadata gjson.Result
	listed := false
	err := p.members('{', '}', func() error {
		key, err := p.value()
		if err != nil || !p.take(':') {
			return errCut
		}
		if key == `"items"` && p.peek() == '[' {
			listed = true
			return p.members('[', ']', func() error {
				json, err := p.value()
				if err != nil {
					return err
				}
				return item(json)
			})
		}
		value, err := p.value()
		if listed = listed || key == `"items"` && value == "null"; key == `"metadata"` {
			metadata = gjson.Parse(value)
		}
		return err
	})
	if err == nil && (!listed || !metadata.IsObject() || p.peek() != 0) {
		err = errCut
	}
	if p.err != nil && !errors.Is(p.err, io.EOF) && (err == nil || errors.Is(err, errCut)) {
		err = p.err
	}
	return pageEnd{metadata.Get("resourceVersion").Str, metadata.Get("continue").Str}, err
}

// pageReader holds window[at:] of a reply, which is what has been read and not yet used.
type pageReader struct {
	reply  io.Reader
	window []byte
	at     int
	err    error
}

// fill reads at least one more byte, or reports that there is none.
func (p *pageReader) fill() bool {
	if p.at > 0 {
		p.window, p.at = p.window[:copy(p.window, p.window[p.at:])], 0
	}
	if len(p.window) == cap(p.window) {
		p.window = slices.Grow(p.window, len(p.window))
	}
	n := 0
	for n == 0 && p.err == nil {
		n, p.err = p.reply.Read(p.window[len(p.window):cap(p.window)])
	}
	p.window = p.window[:len(p.window)+n]
	return n > 0
}

// peek returns the next byte that is not white space, or 0 at the end.
func (p *pageReader) peek() byte {
	for ; p.at < len(p.window) || p.fill(); p.at++ {
		if c := p.window[p.at]; !space(c) {
			return c
		}
	}
	return 0
}

func space(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

func (p *pageReader) take(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.at++
	return true
}

// members calls read for each member of an object or array.
func (p *pageReader) members(opening, closing byte, read func() error) error {
	if !p.take(opening) {
		return errCut
	}
	for first := true; !p.take(closing); first = false {
		if !first && !p.take(',') {
			return errCut
		}
		if err := read(); err != nil {
			return err
		}
	}
	return nil
}

// value returns the next value, which ends where the object or array around it goes on.
func (p *pageReader) value() (string, error) {
	p.peek()
	depth, quoted := 0, false
	for n := 0; p.at+n < len(p.window) || p.fill(); {
		rest := p.window[p.at:]
		for ; n < len(rest); n++ {
			if quoted {
				i := bytes.IndexByte(rest[n:], '"')
				if i < 0 {
					n = len(rest)
					break
				}
				n += i
				quoted = escaped(rest[:n])
				continue
			}
			switch c := rest[n]; {
			case c == '"':
				quoted = true
			case c == '{' || c == '[':
				depth++
			case depth > 0:
				if c == '}' || c == ']' {
					depth--
				}
			case c == ',' || c == ':' || c == '}' || c == ']' || space(c):
				if p.at += n; n == 0 {
					return "", errCut
				}
				return string(rest[:n]), nil
			}
		}
	}
	return "", errCut
}

// escaped reports whether what follows the text is escaped.
func escaped(text []byte) bool {
	n := len(text)
	for n > 0 && text[n-1] == '\\' {
		n--
	}
	return (len(text)-n)%2 == 1
}
