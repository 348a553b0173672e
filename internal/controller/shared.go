package controller

import (
	"context"
	"sync"
	"time"
)

// sharedFor is how long one reading of the whole fleet serves every leak check.
const sharedFor = 30 * time.Second

// shared makes a costly reading for one caller at a time, and lets the others use the result.
type shared[T any] struct {
	read func(context.Context) (T, error)
	now  func() time.Time

	mu      sync.Mutex
	reading T
	// began is zero before the first reading.
	began time.Time
}

// since returns a recent reading that began no earlier than the given time.
func (s *shared[T]) since(ctx context.Context, earliest time.Time) (T, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.now()
	if !s.began.IsZero() && !s.began.Before(earliest) && now.Sub(s.began) < sharedFor {
		return s.reading, nil
	}
	reading, err := s.read(ctx)
	if err == nil {
		s.reading, s.began = reading, now
	}
	return reading, err
}
