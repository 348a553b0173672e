package humanize

import (
	"testing"
	"time"
)

func TestWords(t *testing.T) {
	const day = 24 * time.Hour
	for _, c := range [][2]string{
		{Count(1, "Machine"), "1 Machine"},
		{Count(0, "Machine"), "0 Machines"},
		{Count(2, "NetworkPolicy"), "2 NetworkPolicies"},
		{Count(2, "Gateway"), "2 Gateways"},
		{Count(2, "Ingress"), "2 Ingresses"},
		{Count(2, "Endpoints"), "2 Endpoints"},
		{Age(-time.Hour), "0s"},
		{Age(time.Hour), "1h"},
		{Age(7*day - 1), "6d23h"},
		{Age(59 * time.Second), "59s"},
		{Age(95 * time.Second), "1m35s"},
		{Age(20*time.Minute + time.Second), "20m"},
		{Age(187 * time.Minute), "3h7m"},
		{Age(day + 2*time.Hour), "1d2h"},
		{Age(14*day + time.Hour), "14d"},
		{Some(nil, 2), ""},
		{Some([]string{"a", "b"}, 2), "a and b"},
		{Some([]string{"a", "b", "c"}, 2), "a, b and 1 more"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
