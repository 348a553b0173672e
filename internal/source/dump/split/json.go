package split

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"
)

// jsonStart tells JSON from YAML in braces, and from prose such as "[me@host ~]$ kubectl get".
var jsonStart = regexp.MustCompile(`^[ \t]*(?:\{\s*(?:["}]|$)|\[\s*(?:["{[\]]|$))`)

// jsonDocument sends the items of a list one by one, and then the rest of the value.
func (s *Splitter) jsonDocument() error {
	if err := s.endDocument(); err != nil {
		return err
	}
	line := s.Line
	if err := s.jsonValue(json.NewDecoder(jsonText{s}), true); err != nil {
		return describeJSON(err)
	}
	document := Piece{Text: s.Head, Line: line, JSON: true}
	s.Head = s.Head[:0]
	return s.emit(document)
}

// jsonText hands the stream to a decoder, and keeps a copy in Head or Item.
type jsonText struct{ *Splitter }

// Read stops at each bracket and before each new line. So the decoder takes nothing
// past the end of a value, where YAML or prose may follow, and its errors are on Line.
func (s jsonText) Read(p []byte) (int, error) {
	if len(s.Head)+len(s.Item) > MaxPiece {
		return 0, ErrTooLarge
	}
	if _, err := s.in.Peek(1); err != nil {
		return 0, err
	}
	ahead, _ := s.in.Peek(min(len(p), s.in.Buffered())) // what is buffered can be had
	if end := bytes.IndexByte(ahead[1:], '\n'); end >= 0 {
		ahead = ahead[:end+1]
	}
	if end := bytes.IndexAny(ahead, "[]}"); end >= 0 {
		ahead = ahead[:end+1]
	}
	s.Line += bytes.Count(ahead, []byte("\n"))
	if s.inItems {
		s.Item = append(s.Item, ahead...)
	} else {
		s.Head = append(s.Head, ahead...)
	}
	return s.in.Read(p[:len(ahead)])
}

// jsonValue passes over a value. It sends the items of an array, be that the value itself or the document's "items".
func (s *Splitter) jsonValue(decoder *json.Decoder, document bool) error {
	opening, err := decoder.Token()
	if opening == json.Delim('[') {
		return s.jsonItems(decoder)
	}
	if opening != json.Delim('{') {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err == nil && document && key == "items" {
			err = s.jsonValue(decoder, false)
		} else if err == nil {
			err = decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	_, err = decoder.Token()
	return err
}

func (s *Splitter) jsonItems(decoder *json.Decoder) error {
	s.inItems = true
	for decoder.More() {
		var item json.RawMessage
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		s.Item = s.Item[:0]
		if err := s.emit(Piece{Text: item, Line: s.Line - bytes.Count(item, []byte("\n")), Item: true, JSON: true}); err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	s.Head, s.Item, s.inItems = append(s.Head, ']'), s.Item[:0], false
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
