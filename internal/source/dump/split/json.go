package split

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// jsonStart tells JSON from YAML in braces, and from prose such as "[me@host ~]$ kubectl get".
var jsonStart = regexp.MustCompile(`^[ \t]*(?:\{\s*(?:["}]|$)|\[\s*(?:["{[\]]|$))`)

// jsonReader lends the stream to a decoder, which reads ahead. Only what the decoder
// has used is taken from the stream, because YAML or prose may follow the value.
type jsonReader struct {
	*Splitter
	decoder *jsontext.Decoder
	// taken and lent are offsets into the value.
	taken, lent int64
}

// jsonDocument sends the items of a list one by one, and then the rest of the value.
func (s *Splitter) jsonDocument() error {
	if err := s.endDocument(); err != nil {
		return err
	}
	line, r := s.Line, &jsonReader{Splitter: s}
	r.decoder = jsontext.NewDecoder(r, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if err := r.document(); err != nil {
		return r.describe(err)
	}
	r.takeUpTo(r.decoder.InputOffset())
	document := Piece{Text: s.Head, Line: line, JSON: true}
	s.Head = s.Head[:0]
	return s.emit(document)
}

// Read is called only when the decoder needs more, so all that was lent before is part of the value.
func (r *jsonReader) Read(p []byte) (int, error) {
	r.takeUpTo(r.lent)
	if len(r.Head)+len(r.Item) > MaxPiece {
		return 0, streamError{ErrTooLarge}
	}
	if _, err := r.in.Peek(1); err != nil {
		return 0, streamError{err}
	}
	ahead, _ := r.in.Peek(r.in.Buffered()) // what is buffered can be had
	n := copy(p, ahead)
	r.lent += int64(n)
	return n, nil
}

// streamError carries the stream's own error through the decoder, which rewords it.
type streamError struct{ error }

// takeUpTo moves text from the stream to Head or Item.
func (r *jsonReader) takeUpTo(offset int64) {
	text, _ := r.in.Peek(int(max(0, offset-r.taken))) // it was lent, so it is buffered
	r.Line += bytes.Count(text, []byte("\n"))
	if r.inItems {
		r.Item = append(r.Item, text...)
	} else {
		r.Head = append(r.Head, text...)
	}
	n, _ := r.in.Discard(len(text))
	r.taken += int64(n)
}

// document passes over a value. It sends the items of an array, be that the value itself or its "items".
func (r *jsonReader) document() error {
	if r.decoder.PeekKind() == '[' {
		return r.items()
	}
	_, err := r.decoder.ReadToken()
	for err == nil {
		var key jsontext.Token
		switch key, err = r.decoder.ReadToken(); {
		case err != nil, key.Kind() == '}':
			return err
		case key.String() == "items" && r.decoder.PeekKind() == '[':
			err = r.items()
		default:
			_, err = r.decoder.ReadValue()
		}
	}
	return err
}

func (r *jsonReader) items() error {
	if _, err := r.decoder.ReadToken(); err != nil {
		return err
	}
	r.takeUpTo(r.decoder.InputOffset())
	r.inItems = true
	for r.decoder.PeekKind() != ']' {
		item, err := r.decoder.ReadValue()
		if err != nil {
			return err
		}
		r.takeUpTo(r.decoder.InputOffset())
		r.Item = r.Item[:0]
		if err := r.emit(Piece{Text: item, Line: r.Line - bytes.Count(item, []byte("\n")), Item: true, JSON: true}); err != nil {
			return err
		}
	}
	_, err := r.decoder.ReadToken()
	r.takeUpTo(r.decoder.InputOffset())
	r.Head, r.Item, r.inItems = append(r.Head, ']'), r.Item[:0], false
	return err
}

// describe drops the decoder's own words, which quote the text, and moves Line to the fault.
func (r *jsonReader) describe(err error) error {
	if stream, ok := errors.AsType[streamError](err); ok {
		err = stream.error
	}
	syntax, invalid := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return ErrCut
	case !invalid:
		return err
	case strings.Contains(syntax.Err.Error(), "exceeded max depth"):
		return ErrTooDeep
	}
	r.takeUpTo(syntax.ByteOffset)
	return ErrNotJSON
}
