package split

import (
	"bytes"
	"errors"
	"io"

	"github.com/teardown/teardown/internal/source/dump/yamljson"
)

// opensFlow tells JSON from prose such as "[me@host ~]$ kubectl get".
func opensFlow(ahead []byte) bool {
	ahead = bytes.TrimLeft(ahead, " \t")
	if len(ahead) == 0 || ahead[0] != '[' {
		return len(ahead) > 0 && ahead[0] == '{'
	}
	ahead = bytes.TrimLeft(ahead[1:], " \t\r\n")
	return len(ahead) == 0 || bytes.IndexByte([]byte(`{[]"`), ahead[0]) >= 0
}

// brackets follows nesting across reads.
type brackets struct {
	depth           int
	quoted, escaped bool
}

// scan stops after the first bracket that opens or closes a level no deeper
// than shallow, and returns it; or it takes all of the text and returns 0.
func (b *brackets) scan(text []byte, shallow int) (n int, bracket byte) {
	for i := 0; i < len(text); i++ {
		if b.quoted {
			i += b.skipString(text[i:])
			continue
		}
		for i < len(text)-1 && text[i] == ' ' {
			i++
		}
		switch c := text[i]; c {
		case '"':
			b.quoted = true
		case '{', '[':
			if b.depth++; b.depth <= shallow || b.depth > yamljson.MaxDepth {
				return i + 1, c
			}
		case '}', ']':
			if b.depth--; b.depth < shallow {
				return i + 1, c
			}
		}
	}
	return len(text), 0
}

// skipString returns the offset of the closing quote, or the text's length.
func (b *brackets) skipString(text []byte) int {
	i := 0
	if b.escaped {
		i = 1
	}
	for ; i < len(text); i++ {
		if c := text[i]; c == '\\' {
			i++
		} else if c == '"' {
			b.quoted, b.escaped = false, false
			return i
		}
	}
	b.escaped = i > len(text)
	return len(text)
}

// flow takes one JSON value, sending the items of a list one by one.
func (s *Splitter) flow() error {
	var b brackets
	line := s.Line + 1
	for first := true; first || b.depth > 0; first = false {
		bracket, err := s.readUntil(&s.head, &b, 2)
		if bracket == '[' && (b.depth == 1 || endsInItemsKey(s.head[:len(s.head)-1])) {
			err = s.flowItems(&b)
		}
		if err != nil {
			return err
		}
	}
	defer s.reset()
	return s.send(Piece{Text: s.head, Line: line, Flow: true})
}

// flowItems reads to the end of an array, leaving in the head what is not an object or a list.
func (s *Splitter) flowItems(b *brackets) error {
	for inside := b.depth; ; {
		s.item = s.item[:0]
		bracket, err := s.readUntil(&s.item, b, inside+1)
		if err != nil {
			return err
		}
		s.head = append(s.head, bytes.Trim(s.item[:len(s.item)-1], ", \t\r\n")...)
		if b.depth < inside {
			s.head = append(s.head, bracket)
			return nil
		}
		line := s.Line + 1
		s.item = append(s.item[:0], bracket)
		if _, err := s.readUntil(&s.item, b, inside+1); err != nil {
			return err
		}
		if err := s.send(Piece{Text: s.item, Line: line, Item: true, Flow: true}); err != nil {
			return err
		}
	}
}

func (s *Splitter) readUntil(text *[]byte, b *brackets, shallow int) (bracket byte, err error) {
	for bracket == 0 {
		if _, err := s.in.Peek(1); errors.Is(err, io.EOF) {
			return 0, ErrCut
		} else if err != nil {
			return 0, err
		}
		var n int
		chunk := s.buffered()
		n, bracket = b.scan(chunk, shallow)
		*text = append(*text, chunk[:n]...)
		s.Line += bytes.Count(chunk[:n], []byte("\n"))
		s.skip(n)
		if b.depth > yamljson.MaxDepth {
			return 0, yamljson.ErrTooDeep
		}
		if len(s.head)+len(s.item) > MaxPiece {
			return 0, ErrTooLarge
		}
	}
	return bracket, nil
}

func endsInItemsKey(head []byte) bool {
	head = bytes.TrimRight(head, ": \t\r\n")
	return bytes.HasSuffix(head, []byte(`"items"`)) || bytes.HasSuffix(head, []byte(" items"))
}
