package kube

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestClockIsNeverAheadOfTheServer(t *testing.T) {
	sent := time.Date(2026, 3, 1, 12, 0, 0, 400e6, time.UTC)
	for _, skew := range []time.Duration{time.Hour, -time.Hour, 3 * time.Second} {
		var clock serverClock
		clock.observe(sent.Add(skew+time.Second).Truncate(time.Second), sent, sent.Add(2*time.Second))
		if got := time.Duration(clock.offset.Load()); got > skew || got < skew-3*time.Second {
			t.Errorf("with a skew of %s the offset is %s", skew, got)
		}
	}
}

func TestClockKeepsAnOffsetThatFits(t *testing.T) {
	sent := time.Date(2026, 3, 1, 12, 0, 0, 900e6, time.UTC)
	var clock serverClock
	clock.observe(sent.Truncate(time.Second), sent, sent.Add(time.Minute))
	if got := clock.offset.Load(); got != 0 {
		t.Errorf("a slow reply moved the clock by %s", time.Duration(got))
	}
}

type answer int

func (status answer) RoundTrip(*http.Request) (*http.Response, error) {
	date := time.Now().Add(24 * time.Hour).UTC().Format(http.TimeFormat)
	return &http.Response{StatusCode: int(status), Header: http.Header{"Date": {date}}, Body: http.NoBody}, nil
}

func TestClockIgnoresErrorPages(t *testing.T) {
	for status, want := range map[answer]bool{http.StatusOK: true, http.StatusBadGateway: false, http.StatusFound: false} {
		tr := &transport{next: status, throttle: newThrottle(1), clock: &serverClock{}}
		response, err := tr.RoundTrip(httptest.NewRequest(http.MethodGet, "/api", nil))
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if moved := tr.clock.offset.Load() != 0; moved != want {
			t.Errorf("a %d moved the clock: %t, want %t", status, moved, want)
		}
	}
}
