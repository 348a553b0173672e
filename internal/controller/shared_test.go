package controller

import (
	"context"
	"testing"
	"time"

	"github.com/teardown/teardown/internal/claims"
)

func TestAReadingIsShared(t *testing.T) {
	now, reads := noon, 0
	reading := &shared[*claims.Claims]{now: func() time.Time { return now }, read: func(context.Context) (*claims.Claims, error) {
		reads++
		return &claims.Claims{}, nil
	}}
	for _, step := range []struct {
		name         string
		at, earliest time.Duration
		reads        int
	}{
		{"the first check", 0, -time.Hour, 1},
		{"another record", 10 * time.Second, -time.Minute, 1},
		{"before deleting", 11 * time.Second, 11 * time.Second, 2},
		{"a cluster that went after the reading", 20 * time.Second, 15 * time.Second, 3},
		{"a reading that has grown old", time.Minute, -time.Hour, 4},
	} {
		now = noon.Add(step.at)
		if _, err := reading.since(t.Context(), noon.Add(step.earliest)); err != nil || reads != step.reads {
			t.Fatalf("%s: %d reads, want %d: %v", step.name, reads, step.reads, err)
		}
	}
}
