package workload

import "time"

const (
	// Patience is how long a fault of the workload cluster's API is waited out.
	Patience = 30 * time.Second
	// briefPatience is for a cluster that has never answered, where nothing is lost for good by going on without it.
	briefPatience = time.Second
)

// Outage decides whether a failed request to a workload cluster is tried again. Patience is spent once for a cluster
// that is down, and once for a request that always fails, however often they are asked. It is not safe for concurrent use.
type Outage struct {
	// Patience is the longest that a fault is waited out.
	Patience time.Duration
	// Alive is true once the server has answered anything, even an error. Set it beforehand to wait as if it had.
	Alive bool

	server   spell
	requests map[string]spell
}

// spell is a run of failures with no success between them.
type spell struct {
	began, last time.Time
	failures    int
}

// extended starts afresh after a long quiet, in which the fault may have passed.
func (s spell) extended(sent, now time.Time) spell {
	const quiet = time.Minute
	if s.failures == 0 || sent.Sub(s.last) > quiet {
		s = spell{began: sent}
	}
	s.last = now
	s.failures++
	return s
}

// within is true after one failure, however long that took.
func (s spell) within(patience time.Duration) bool {
	return s.failures == 1 || s.last.Sub(s.began) < patience
}

// Failed takes in a try that met a fault which may pass, and reports whether to try again. answered is true for an error status.
func (o *Outage) Failed(request string, answered bool, sent, now time.Time) (again bool) {
	if o.requests == nil {
		o.requests = map[string]spell{}
	}
	o.Alive = o.Alive || answered
	patience := o.Patience
	if !o.Alive {
		patience = min(patience, briefPatience)
	}
	o.server, o.requests[request] = o.server.extended(sent, now), o.requests[request].extended(sent, now)
	return o.server.within(patience) && o.requests[request].within(patience)
}

// Succeeded takes in an answer that is final, whether or not it is the one that was hoped for.
func (o *Outage) Succeeded(request string) {
	o.Alive, o.server = true, spell{}
	delete(o.requests, request)
}
