package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/moby/term"
)

// stalledAfter is how long an interrupted command waits for a reader that takes nothing, such as a pager.
const stalledAfter = 2 * time.Second

// errNoReader means that a stream's pipe was closed, its terminal has gone, or its reader stalled after an interrupt.
var errNoReader = errors.New("nobody reads the output")

// stream is stdout or stderr. When its reader goes it interrupts the command, and drops what is written while that ends in order.
type stream struct {
	to          io.Writer
	interrupted <-chan struct{}
	interrupt   context.CancelFunc
	// terminal is the file descriptor of the terminal, or noTerminal.
	terminal uintptr
	// outlivesTerminal is true where SIGHUP is ignored, as under nohup: the user wants the command to go on after a hang-up.
	outlivesTerminal bool

	mu      sync.Mutex
	failure error
}

const noTerminal = ^uintptr(0)

func newStream(ctx context.Context, interrupt context.CancelFunc, to io.Writer) *stream {
	s := &stream{to: to, interrupted: ctx.Done(), interrupt: interrupt, terminal: noTerminal, outlivesTerminal: signal.Ignored(syscall.SIGHUP)}
	if fd, isTerminal := term.GetFdInfo(to); isTerminal {
		s.terminal = fd
	}
	return s
}

// Fd lets a renderer find the terminal and its size.
func (s *stream) Fd() uintptr { return s.terminal }

func (s *stream) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if errors.Is(s.failure, errNoReader) {
		return len(p), nil
	}
	err := s.send(bytes.Clone(p))
	hungUp := s.terminal != noTerminal && errors.Is(err, syscall.EIO)
	switch {
	case err == nil, hungUp && s.outlivesTerminal:
	case hungUp, errors.Is(err, errNoReader), errors.Is(err, syscall.EPIPE), errors.Is(err, syscall.ECONNRESET):
		s.failure = errNoReader
		s.interrupt()
	default:
		s.failure = err
		return 0, err
	}
	return len(p), nil
}

// send writes in the background, because a write to a full pipe cannot be called off.
func (s *stream) send(p []byte) error {
	sent := make(chan error, 1)
	go func() {
		_, err := s.to.Write(p)
		sent <- err
	}()
	select {
	case err := <-sent:
		return err
	case <-s.interrupted:
	}
	select {
	case err := <-sent:
		return err
	case <-time.After(stalledAfter):
		return errNoReader
	}
}

// lost says why some of the output did not arrive, or is nil.
func (s *stream) lost() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure
}
