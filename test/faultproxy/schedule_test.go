package faultproxy

import (
	"net/http"
	"net/url"
	"testing"
)

func TestEverySeedInjectsAFaultAndLetsRequestsThrough(t *testing.T) {
	read := &Request{Method: http.MethodGet, URL: &url.URL{}, Resource: "namespaces"}
	for seed := range uint64(500) {
		schedule, first, passed := NewSchedule(seed), -1, 0
		for i := range 100 {
			if schedule.Next(read) == None {
				passed++
			} else if first < 0 {
				first = i
			}
		}
		if first < 0 || first > longestCalm || passed < 30 {
			t.Errorf("seed %d: the first fault struck request %d, and %d of 100 passed", seed, first, passed)
		}
	}
}
