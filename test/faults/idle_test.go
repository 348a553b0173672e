package faults

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/fixture"
)

// verdict takes the fatal failure of a trial that is meant to fail.
type verdict struct {
	testing.TB
	failure string
}

func (v *verdict) Fatal(args ...any) {
	v.failure = fmt.Sprint(args...)
	runtime.Goexit()
}

func TestAScheduleThatInjectsNothingFails(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		offline bool
		inCloud int
		want    string
	}{
		"no request reaches the proxy": {offline: true, inCloud: 1, want: "no fault into a request to the API server"},
		"no fault strikes the cloud":   {want: "no fault into a request to the cloud"},
		"faults strike both":           {inCloud: 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr := trial(t, still, stuck(t, still, fixture.Spec{}))
			tr.Command, tr.Code, tr.Verify = tr.Args("finish", "--grounds", "Gone", "--grace-period", "0"), 3, func() {}
			if tc.offline {
				tr.Command, tr.Code = []string{"leaks", "--help"}, 0
			}
			tr.Trouble = func(uint64) func() int { return func() int { return tc.inCloud } }
			v, ended := &verdict{TB: t}, make(chan struct{})
			tr.t = v
			go func() {
				defer close(ended)
				tr.Endure(1)
			}()
			<-ended
			if (v.failure == "") != (tc.want == "") || !strings.Contains(v.failure, tc.want) {
				t.Errorf("the trial failed with %q, want %q", v.failure, tc.want)
			}
		})
	}
}
