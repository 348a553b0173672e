// Package retryafter reads the Retry-After header, for which neither cloud's SDK exports a function.
package retryafter

import (
	"net/http"
	"strconv"
	"time"
)

// Of returns how long an answer asks its caller to wait, or zero if it does not say.
func Of(answer *http.Response) time.Duration {
	header := answer.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header); err == nil {
		return max(time.Until(at), 0)
	}
	return 0
}
