package faultproxy

import (
	"hash/fnv"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
)

// Schedule chooses faults from a seed. A request's fate depends only on the
// seed, on what it asks for and on how often that has been asked, so the order
// in which concurrent requests arrive does not change a schedule. The one
// exception is that a schedule which begins calmly is given a fault.
type Schedule struct {
	seed uint64
	// These are the shares of reads and of writes that begin a spell of faults.
	reads, writes float64

	mu     sync.Mutex
	spells map[string]*spell
	// calm counts the requests before the first fault.
	calm     int
	troubled bool
}

// longestCalm is less than any command asks, so that every seed injects something.
const longestCalm = 6

type spell struct {
	random *rand.Rand
	fault  Fault
	left   int
}

// NewSchedule starts a schedule.
func NewSchedule(seed uint64) *Schedule {
	random := rand.New(rand.NewPCG(seed, 0))
	return &Schedule{seed: seed, reads: 0.01 + 0.09*random.Float64(), writes: 0.05 + 0.3*random.Float64(), spells: map[string]*spell{}}
}

// Next is for Rules.Before.
func (s *Schedule) Next(r *Request) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	fault := s.draw(r)
	if fault == None && !s.troubled && s.calm == longestCalm {
		fault = ServerError
	}
	s.troubled = s.troubled || fault != None
	if !s.troubled {
		s.calm++
	}
	return fault
}

func (s *Schedule) draw(r *Request) Fault {
	share, faults := s.choices(r)
	// Names differ from run to run, so they are no part of the key.
	key := strings.Join([]string{r.Method, r.Resource, r.Subresource, string(faults[0])}, " ")
	now := s.spells[key]
	if now == nil {
		hash := fnv.New64()
		_, _ = hash.Write([]byte(key))
		now = &spell{random: rand.New(rand.NewPCG(s.seed, hash.Sum64()))}
		s.spells[key] = now
	}
	if now.left == 0 {
		if now.random.Float64() >= share {
			return None
		}
		now.fault, now.left = faults[now.random.IntN(len(faults))], 1
		// One spell in five outlasts the client's own retries.
		if now.random.IntN(5) == 0 && now.fault != ThrottledAfter {
			now.left = 6
		}
	}
	now.left--
	return now.fault
}

// choices returns the faults that fit a request. The first is unique to its sort.
func (s *Schedule) choices(r *Request) (share float64, faults []Fault) {
	switch {
	case r.Watch:
		return s.writes, []Fault{DroppedWatch, CutBody, Expired, Throttled, ServerError, Forbidden}
	case r.URL.Query().Has("continue"):
		return s.reads, []Fault{Expired, Expired, ServerError, Truncated}
	case r.Method == http.MethodGet:
		return s.reads, []Fault{Truncated, CutBody, Throttled, ThrottledAfter, ServerError, Forbidden, Misrouted, Dropped}
	case r.IsRecord():
		// Most writes are the record's, and the controller's run ends when it cannot make one.
		return s.writes / 3, []Fault{LostReply, Conflict, Throttled, ServerError, Forbidden, Truncated}
	default:
		return s.writes, []Fault{LostReply, LostReply, Conflict, Throttled, ThrottledAfter, ServerError, Forbidden, Misrouted, Dropped, CutBody}
	}
}
