package controller

import (
	"context"
	"sync"
	"time"

	"github.com/teardown/teardown/internal/claims"
)

// claimsFor is how long one reading of the whole fleet serves every leak check.
const claimsFor = 30 * time.Second

// sharedClaims reads what live objects name for one caller at a time, and lets the others use the result.
type sharedClaims struct {
	read func(context.Context) (*claims.Claims, error)
	now  func() time.Time

	mu     sync.Mutex
	claims *claims.Claims
	began  time.Time
}

// since returns a recent reading that began no earlier than the given time.
func (s *sharedClaims) since(ctx context.Context, earliest time.Time) (*claims.Claims, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.now()
	if s.claims != nil && !s.began.Before(earliest) && now.Sub(s.began) < claimsFor {
		return s.claims, nil
	}
	named, err := s.read(ctx)
	if err != nil {
		return nil, err
	}
	s.claims, s.began = named, now
	return named, nil
}
