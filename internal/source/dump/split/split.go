// Package split cuts a stream of YAML and JSON into pieces that a library can parse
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

// Piece is a document or one item of a list. A list's items come first, then its document without them.
type Piece struct {
	// Text is valid only until the receiver returns.
	Text []byte
	Line int
	Item bool
	// JSON marks valid JSON. Any other piece has yet to prove that it is YAML.
	JSON bool
	// Cut marks the last item of a list that was cut short. No document follows it.
	Cut bool
}

// Splitter splits one stream.
type Splitter struct {
	// Line is the line that the next byte is on.
	Line int
	// Prose counts the lines outside any document, such as warnings.
	Prose int
	// Refusal is the first error from the API server that kubectl printed into the stream.
	Refusal string
	// Mistaken says what the prose was, in case there is nothing else.
	Mistaken error
	// Head and Item hold what has been read of the current document and of its current item.
	Head, Item []byte

	in   *bufio.Reader
	emit func(Piece) error
	// buffer holds the last line that was read.
	buffer []byte
	yamlDocument
}

// Split reads UTF-8 text to its end, or to the first error.
func (s *Splitter) Split(text *bufio.Reader, emit func(Piece) error) error {
	s.in, s.emit, s.Line = text, emit, 1
	var err error
	for err == nil {
		err = s.step()
	}
	if errors.Is(err, io.EOF) {
		return s.endDocument()
	}
	return err
}

// step takes one line, or one JSON value.
func (s *Splitter) step() error {
	// Files that were joined with cat each keep their mark, which YAML allows before any document.
	const byteOrderMark, marker, lookAhead = "\uFEFF", "---", 256
	ahead, err := s.in.Peek(lookAhead)
	switch {
	case len(ahead) == 0:
		return err
	case s.started() && indentOf(ahead) > 0:
	case bytes.HasPrefix(ahead, []byte(byteOrderMark)):
		_, err := s.in.Discard(len(byteOrderMark))
		return err
	case documentMarker.Match(ahead):
		_, _ = s.in.Discard(len(marker)) // it was peeked at
		return s.endDocument()
	case jsonStart.Match(ahead):
		return s.jsonDocument()
	}
	number := s.Line
	line, err := s.readLine()
	switch {
	case err != nil:
		return err
	case bytes.IndexByte(line, 0) >= 0:
		return ErrBinary
	case bytes.IndexByte(line, '\r') >= 0:
		// The YAML library would read the first document of such a line and ignore the rest.
		return ErrBareCR
	case len(s.Head)+len(s.Item)+len(line) > MaxPiece:
		return ErrTooLarge
	}
	return s.yamlLine(line, number)
}

// readLine returns the next line, which ends in LF unless the stream ends first. It is valid until the next call.
func (s *Splitter) readLine() (line []byte, err error) {
	s.Line++
	line = s.buffer[:0]
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var part []byte
		part, err = s.in.ReadSlice('\n')
		line = append(line, part...)
		if len(line) > MaxPiece {
			return nil, ErrTooLarge
		}
	}
	s.buffer = line
	text := bytes.TrimRight(line, "\r\n")
	if errors.Is(err, io.EOF) && len(line) > 0 {
		return text, nil
	}
	return append(text, '\n'), err
}
