package split

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// opensJSON tells JSON from YAML in braces, and from prose such as "[me@host ~]$ kubectl get".
func opensJSON(ahead []byte) bool {
	ahead = bytes.TrimLeft(ahead, " \t")
	if len(ahead) == 0 || (ahead[0] != '{' && ahead[0] != '[') {
		return false
	}
	follows := `"}`
	if ahead[0] == '[' {
		follows = `"{[]`
	}
	next := bytes.TrimLeft(ahead[1:], " \t\r\n")
	return len(next) == 0 || strings.IndexByte(follows, next[0]) >= 0
}

// jsonReader takes one JSON value from a splitter's stream, in which YAML or prose may come next.
type jsonReader struct {
	*Splitter
	decoder *json.Decoder
	// lent is the text that the decoder was given last. It stays in the stream until the decoder has used it.
	lent []byte
	// The text between the offsets sent and read is in the decoder, and counts against MaxPiece.
	sent, read int64
}

// jsonValue sends the items of a list one by one, and then the rest of the value.
func (s *Splitter) jsonValue() error {
	r := &jsonReader{Splitter: s}
	r.decoder = json.NewDecoder(r)
	r.decoder.UseNumber()
	line := s.Line + 1
	if err := r.value(true); err != nil {
		s.Line++
		return describeJSON(err)
	}
	unused, _ := io.Copy(io.Discard, r.decoder.Buffered()) // both ends are in memory
	r.consume(len(r.lent) - int(unused))
	defer s.reset()
	return s.send(Piece{Text: s.head, Line: line, JSON: true})
}

// Read lends the decoder at most one line, so that the splitter's count of lines is the decoder's too.
func (r *jsonReader) Read(p []byte) (int, error) {
	r.consume(len(r.lent))
	if int64(len(r.head))+r.read-r.sent > MaxPiece {
		return 0, ErrTooLarge
	}
	if _, err := r.in.Peek(1); err != nil {
		return 0, err
	}
	r.lent, _ = r.in.Peek(min(len(p), r.in.Buffered())) // what is buffered can be had
	if end := bytes.IndexByte(r.lent, '\n'); end >= 0 {
		r.lent = r.lent[:end+1]
	}
	return copy(p, r.lent), nil
}

func (r *jsonReader) consume(n int) {
	if n > 0 && r.lent[n-1] == '\n' {
		r.Line++
	}
	_, _ = r.in.Discard(n) // only bytes that were peeked at
	r.lent, r.read = nil, r.read+int64(n)
}

// value adds the next value to the head. An array is sent item by item, and stands there as an empty one.
func (r *jsonReader) value(top bool) error {
	token, err := r.decoder.Token()
	switch {
	case err != nil:
		return err
	case token == json.Delim('['):
		return r.items()
	case token == json.Delim('{'):
		return r.members(top)
	}
	return r.addToken(token)
}

func (r *jsonReader) members(top bool) error {
	r.head = append(r.head, '{')
	for separator := "\n"; r.decoder.More(); separator = ",\n" {
		key, err := r.decoder.Token()
		if err != nil {
			return err
		}
		r.head = append(r.head, separator...)
		if err := r.addToken(key); err != nil {
			return err
		}
		r.head = append(r.head, ':')
		var member json.RawMessage
		if top && key == "items" {
			err = r.value(false)
		} else {
			err = r.decoder.Decode(&member)
		}
		if err != nil {
			return err
		}
		r.head, r.sent = append(r.head, member...), r.decoder.InputOffset()
	}
	r.head = append(r.head, '}')
	_, err := r.decoder.Token()
	return err
}

func (r *jsonReader) items() error {
	var item json.RawMessage
	for r.decoder.More() {
		if err := r.decoder.Decode(&item); err != nil {
			r.item, _ = io.ReadAll(r.decoder.Buffered()) // it is in memory
			return err
		}
		r.sent = r.decoder.InputOffset()
		line := r.Line + 1 - bytes.Count(item, []byte("\n"))
		if err := r.send(Piece{Text: item, Line: line, Item: true, JSON: true}); err != nil {
			return err
		}
	}
	r.head = append(r.head, "[]"...)
	_, err := r.decoder.Token()
	return err
}

func (r *jsonReader) addToken(token json.Token) error {
	text, err := json.Marshal(token)
	r.head = append(r.head, text...)
	return err
}

// describeJSON drops the decoder's own words, which quote the text.
func describeJSON(err error) error {
	syntax, invalid := errors.AsType[*json.SyntaxError](err)
	switch {
	case invalid && strings.Contains(syntax.Error(), "exceeded max depth"):
		return ErrTooDeep
	case invalid:
		return ErrNotJSON
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return ErrCut
	}
	return err
}
