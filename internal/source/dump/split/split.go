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

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

const (
	// MaxPiece bounds one object's text. etcd stores at most 1.5 MiB.
	MaxPiece   = 16 << 20
	bufferSize = 64 << 10
)

// The ways in which a stream cannot be split.
var (
	ErrCut      = errors.New("it ends in the middle of an object, so it was cut short")
	ErrTooLarge = fmt.Errorf("one object or line is larger than %d MiB", MaxPiece>>20)
	ErrTable    = errors.New("it is a kubectl table, which lacks finalizers and owners")
	ErrDescribe = errors.New("it is kubectl describe output, which cannot be read back")
	ErrBinary   = errors.New("it holds binary data, not YAML or JSON")
)

// Piece is a document or one item of a list. A list's items come first, then
// its document without them.
type Piece struct {
	// Text is valid only until the callback returns. A YAML item keeps its dash.
	Text []byte
	Line int
	Item bool
	// Flow marks JSON, or YAML in braces.
	Flow bool
	// Open marks a YAML list whose items nothing follows.
	Open bool
	// Anchors holds earlier items that this one's aliases may refer to.
	Anchors []byte
}

// Splitter can be reused, by one goroutine at a time.
type Splitter struct {
	// Line is the last line read.
	Line int
	// Prose counts the lines outside any document, such as warnings.
	Prose int
	// Refusal is the first error from the API server that kubectl printed into the stream.
	Refusal string

	raw, in *bufio.Reader
	emit    func(Piece) error
	long    []byte
	// mistaken says what the prose was, in case there is nothing else.
	mistaken error
	emitted  bool
	document
}

// Split reads r to its end, or to the first error.
func (s *Splitter) Split(r io.Reader, emit func(Piece) error) error {
	if s.raw == nil {
		s.raw = bufio.NewReaderSize(r, bufferSize)
	}
	s.raw.Reset(r)
	s.Line, s.Prose, s.Refusal, s.mistaken, s.emitted = 0, 0, "", nil, false
	s.emit = emit
	s.reset()
	if err := s.decodeText(); err != nil {
		return err
	}
	for {
		err := s.step()
		if errors.Is(err, io.EOF) {
			if err = s.endDocument(); err == nil && !s.emitted {
				err = s.mistaken
			}
			return err
		}
		if err != nil {
			return err
		}
	}
}

// Unfinished returns what had been read of the document and the item in which Split failed.
func (s *Splitter) Unfinished() (head, item []byte) { return s.head, s.item }

func (s *Splitter) send(p Piece) error {
	s.emitted = true
	return s.emit(p)
}

// decodeText makes s.in yield UTF-8.
func (s *Splitter) decodeText() error {
	s.in = s.raw
	if _, err := s.in.Peek(2); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	start := s.buffered()
	start = start[:min(len(start), 512)]
	var decoder transform.Transformer
	switch {
	case len(start) < 2:
	case start[0] == 0xff || (start[0] != 0 && start[1] == 0):
		decoder = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case start[0] == 0xfe || (start[0] == 0 && start[1] != 0):
		decoder = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	case bytes.IndexByte(start, 0) >= 0:
		return ErrBinary
	case bytes.IndexByte(start, '\n') < 0 && bytes.Count(start, []byte("\r")) > 1:
		decoder = runes.Map(func(r rune) rune {
			if r == '\r' {
				return '\n'
			}
			return r
		})
	}
	if decoder != nil {
		s.in = bufio.NewReaderSize(transform.NewReader(s.raw, decoder), bufferSize)
	}
	return nil
}

func (s *Splitter) buffered() []byte {
	b, _ := s.in.Peek(s.in.Buffered()) // what is buffered can be had
	return b
}

func (s *Splitter) skip(n int) { _, _ = s.in.Discard(n) } // only ever bytes that were peeked at

// step takes one line, or one JSON value.
func (s *Splitter) step() error {
	const byteOrderMark = "\uFEFF"
	first, err := s.in.Peek(1)
	if err != nil {
		return err
	}
	if c := first[0]; c == '{' || c == '[' || c == byteOrderMark[0] || (!s.started() && (c == ' ' || c == '\t')) {
		ahead, err := s.in.Peek(256)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		// Each of several appended outputs may have its own mark.
		if bytes.HasPrefix(ahead, []byte(byteOrderMark)) {
			s.skip(len(byteOrderMark))
			return nil
		}
		if opensFlow(ahead) {
			if err := s.endDocument(); err != nil {
				return err
			}
			return s.flow()
		}
	}
	line, err := s.readLine()
	if err != nil {
		return err
	}
	return s.blockLine(line)
}

// readLine returns the next line without its ending, valid until the next read.
func (s *Splitter) readLine() ([]byte, error) {
	line, err := s.in.ReadSlice('\n')
	s.Line++
	if err != nil {
		for s.long = append(s.long[:0], line...); errors.Is(err, bufio.ErrBufferFull); s.long = append(s.long, line...) {
			if len(s.long) > MaxPiece {
				return nil, ErrTooLarge
			}
			line, err = s.in.ReadSlice('\n')
		}
		if line = s.long; err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
			return nil, err
		}
	}
	for len(line) > 0 && (line[len(line)-1] == '\n' || line[len(line)-1] == '\r') {
		line = line[:len(line)-1]
	}
	return line, nil
}
