// Package split cuts a stream of YAML and JSON into pieces that can be parsed
// on their own: documents, and the items of a list one by one. It holds one
// piece at a time, however long the list.
package split

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

const (
	// MaxPiece bounds one object's text. etcd stores at most 1.5 MiB.
	MaxPiece = 16 << 20
	// MaxDepth is how deep values may nest. CRD schemas reach about 60.
	MaxDepth = 500
)

// The ways in which a stream cannot be split.
var (
	ErrCut      = errors.New("it ends in the middle of an object, so it was cut short")
	ErrTooLarge = fmt.Errorf("one object or line is larger than %d MiB", MaxPiece>>20)
	ErrTooDeep  = fmt.Errorf("values are nested more than %d deep", MaxDepth)
	ErrTable    = errors.New("it is a kubectl table, which lacks finalizers and owners")
	ErrDescribe = errors.New("it is kubectl describe output, which cannot be read back")
	ErrBinary   = errors.New("it holds binary data, or UTF-16 text with no byte order mark")
	ErrBareCR   = errors.New("its lines end in a carriage return alone")
	ErrNotJSON  = errors.New("not valid JSON")
)

// Piece is a document or one item of a list. A list's items come first, then
// its document without them.
type Piece struct {
	// Text is the receiver's to keep. A YAML item keeps its dash.
	Text []byte
	Line int
	Item bool
	// JSON marks valid JSON. Any other piece has yet to prove that it is YAML.
	JSON bool
	// Open marks a YAML list whose items nothing follows.
	Open bool
	// Ragged marks the last piece of a stream that ends in mid-line, as one that was cut short does.
	Ragged bool
	// Anchors holds earlier items that this one's aliases may refer to.
	Anchors []byte
}

// Splitter splits one stream.
type Splitter struct {
	// Line is the last line read.
	Line int
	// Prose counts the lines outside any document, such as warnings.
	Prose int
	// Refusal is the first error from the API server that kubectl printed into the stream.
	Refusal string

	in   *bufio.Reader
	emit func(Piece) error
	// mistaken says what the prose was, in case there is nothing else.
	mistaken        error
	emitted, ragged bool
	document
}

// Split reads UTF-8 text to its end, or to the first error.
func (s *Splitter) Split(text *bufio.Reader, emit func(Piece) error) error {
	s.in, s.emit = text, emit
	s.reset()
	var err error
	for err == nil {
		err = s.step()
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	if err := s.endDocument(); err != nil || s.emitted {
		return err
	}
	return s.mistaken
}

// Unfinished returns what had been read of the document and the item in which Split failed.
func (s *Splitter) Unfinished() (head, item []byte) { return s.head, s.item }

func (s *Splitter) send(p Piece) error {
	s.emitted = true
	p.Text, p.Ragged = bytes.Clone(p.Text), s.ragged
	return s.emit(p)
}

// step takes one line, or one JSON value.
func (s *Splitter) step() error {
	const byteOrderMark, lookAhead = "\uFEFF", 256
	ahead, err := s.in.Peek(lookAhead)
	switch {
	case len(ahead) == 0:
		return err
	case bytes.HasPrefix(ahead, []byte(byteOrderMark)):
		// Files that were joined with cat each keep their mark, which YAML allows before any document.
		_, err := s.in.Discard(len(byteOrderMark))
		return err
	case (ahead[0] != ' ' && ahead[0] != '\t' || !s.started()) && opensJSON(ahead):
		if err := s.endDocument(); err != nil {
			return err
		}
		return s.jsonValue()
	}
	line, err := s.readLine()
	switch {
	case err != nil:
		return err
	case bytes.IndexByte(line, 0) >= 0:
		return ErrBinary
	case bytes.IndexByte(line, '\r') >= 0:
		// The YAML library would read the first document of such a line and ignore the rest.
		return ErrBareCR
	}
	return s.blockLine(line)
}

// readLine returns the next line without its ending, valid until the next read.
func (s *Splitter) readLine() ([]byte, error) {
	s.Line++
	line, err := s.in.ReadSlice('\n')
	var long []byte
	for errors.Is(err, bufio.ErrBufferFull) && len(long) <= MaxPiece {
		long = append(long, line...)
		line, err = s.in.ReadSlice('\n')
	}
	if long != nil {
		line = append(long, line...) //nolint:gocritic // line is the last part of long
	}
	s.ragged = errors.Is(err, io.EOF) && len(line) > 0
	switch {
	case len(line) > MaxPiece:
		return nil, ErrTooLarge
	case err != nil && !s.ragged:
		return nil, err
	}
	return bytes.TrimRight(line, "\r\n"), nil
}
