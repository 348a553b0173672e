package snapshot

import "time"

// Reached reports whether a time has come. Deciding code compares with the clock through this, so
// that NextThreshold can say for how long a decision holds while no object changes.
func (s *Snapshot) Reached(threshold, now time.Time) bool {
	if !now.Before(threshold) {
		return true
	}
	if s.next.IsZero() || threshold.Before(s.next) {
		s.next = threshold
	}
	return false
}

// NextThreshold is the earliest time for which Reached has said no, or zero.
func (s *Snapshot) NextThreshold() time.Time { return s.next }
