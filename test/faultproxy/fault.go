package faultproxy

import (
	"bytes"
	"encoding/json"
	"net/http"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Fault is what happens to one request.
type Fault string

// None passes a request on.
const None Fault = ""

// These answer in the server's place.
const (
	Throttled      Fault = "429"
	ThrottledAfter Fault = "429 with Retry-After"
	ServerError    Fault = "500"
	Forbidden      Fault = "403"
	Conflict       Fault = "409"
	Expired        Fault = "410"
	Unauthorized   Fault = "401"
	Unavailable    Fault = "503"
	// Silent never answers.
	Silent Fault = "black hole"
	// Misrouted is a gateway's own 404 page, which says nothing of the object.
	Misrouted Fault = "gateway 404"
	// Dropped resets the stream before the server has heard of it.
	Dropped Fault = "dropped"
)

// These reach the server, and spoil its answer.
const (
	LostReply Fault = "lost reply"
	// CutBody resets the stream halfway. A watch is cut in its first event.
	CutBody Fault = "cut body"
	// Truncated ends the reply cleanly after some closing brace, as a gateway that buffers might.
	Truncated Fault = "truncated body"
	// DroppedWatch resets a watch instead of showing its first event.
	DroppedWatch Fault = "dropped watch"
)

var refusals = map[Fault]metav1.Status{
	Throttled:      {Code: http.StatusTooManyRequests, Reason: metav1.StatusReasonTooManyRequests},
	ThrottledAfter: {Code: http.StatusTooManyRequests, Reason: metav1.StatusReasonTooManyRequests},
	ServerError:    {Code: http.StatusInternalServerError, Reason: metav1.StatusReasonInternalError},
	Unauthorized:   {Code: http.StatusUnauthorized, Reason: metav1.StatusReasonUnauthorized},
	Unavailable:    {Code: http.StatusServiceUnavailable, Reason: metav1.StatusReasonServiceUnavailable},
	Forbidden:      {Code: http.StatusForbidden, Reason: metav1.StatusReasonForbidden},
	Conflict:       {Code: http.StatusConflict, Reason: metav1.StatusReasonConflict},
	Expired:        {Code: http.StatusGone, Reason: metav1.StatusReasonExpired},
}

func (f Fault) refuses() bool {
	_, ok := refusals[f]
	return ok || f == Dropped || f == Misrouted
}

func (f Fault) refuse(w http.ResponseWriter) {
	switch f {
	case Dropped:
		abort()
	case Misrouted:
		http.Error(w, "default backend - 404", http.StatusNotFound)
		return
	case ThrottledAfter:
		w.Header().Set("Retry-After", "1")
	}
	status := refusals[f]
	status.APIVersion, status.Kind, status.Status, status.Message = "v1", "Status", metav1.StatusFailure, "injected "+string(f)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(int(status.Code))
	_ = json.NewEncoder(w).Encode(status)
}

func (f Fault) deliver(w http.ResponseWriter, status int, body []byte) {
	switch f {
	case LostReply:
		abort()
	case CutBody, Truncated:
		body = body[:bytes.LastIndexByte(body[:len(body)*2/3], '}')+1]
	}
	w.WriteHeader(status)
	_, _ = w.Write(body)
	if f == CutBody {
		_ = http.NewResponseController(w).Flush()
		abort()
	}
}

func stream(w http.ResponseWriter, response *http.Response, f Fault) {
	w.WriteHeader(response.StatusCode)
	buffer := make([]byte, 16<<10)
	for http.NewResponseController(w).Flush() == nil {
		n, err := response.Body.Read(buffer)
		switch f {
		case DroppedWatch:
			abort()
		case CutBody:
			_, _ = w.Write(buffer[:n/2])
			return
		}
		if _, _ = w.Write(buffer[:n]); err != nil {
			return
		}
	}
}
