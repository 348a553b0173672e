package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
)

func TestALargeRecordWaitsOnlyForAReleaseThatIsDue(t *testing.T) {
	for _, c := range []struct {
		machines int
		grace    time.Duration
		// releases is how many the first save names.
		releases int
	}{
		{machines: 100, releases: 100},
		{machines: 100, grace: 2 * time.Hour},
		{machines: 2},
	} {
		machines := lo.Times(c.machines, func(i int) string { return machineIn("n", fmt.Sprint("m", i), "age: 1h,", "") })
		w, request := forcing(t, "Cluster n/i {age: 1h}"+strings.Join(machines, ""))
		request.Options.GracePeriod, request.Options.Settle = &c.grace, 0
		w.run(request)
		if first := w.saved[0].Status; len(first.Releases) != c.releases || len(first.Inventory) <= 2*c.machines {
			t.Errorf("%+v: the first save names %d releases and %d objects", c, len(first.Releases), len(first.Inventory))
		}
	}
}
