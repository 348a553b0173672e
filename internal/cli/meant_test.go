package cli

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

func TestWhichManagementClusterIsMeant(t *testing.T) {
	staging, prod := management{"https://staging", "1"}, management{"https://prod", "2"}
	rebuilt := management{staging.server, "3"}
	for name, c := range map[string]struct {
		of      []management
		named   string
		current management
		want    management
		err     string
	}{
		"the only one":                  {of: []management{prod, prod}, current: staging, want: prod},
		"the current context's":         {of: []management{prod, staging}, current: staging, want: staging},
		"its address, while it is down": {of: []management{prod, staging}, current: management{server: staging.server}, want: staging},
		"named by id":                   {of: []management{prod, staging}, current: staging, named: "2", want: prod},
		"named by address":              {of: []management{prod, staging}, named: prod.server, want: prod},
		"several":                       {of: []management{prod, staging}, err: "--management-cluster"},
		"two at one address":            {of: []management{staging, rebuilt}, current: management{server: staging.server}, err: "--management-cluster"},
		"a mistyped id":                 {of: []management{prod}, named: "22", err: "no record is of"},
	} {
		t.Run(name, func(t *testing.T) {
			var records []*record.Record
			for _, m := range c.of {
				records = append(records, &record.Record{Spec: v1alpha1.RecordSpec{Server: m.server, ClusterID: m.id}})
			}
			got, err := meant(records, c.named, c.current)
			if got != c.want || (err == nil) != (c.err == "") || (err != nil && !strings.Contains(err.Error(), c.err)) {
				t.Errorf("got %v and %v, want %v and %q", got, err, c.want, c.err)
			}
		})
	}
}

func TestArgumentsDoNotChooseTheManagementCluster(t *testing.T) {
	staging, prod := management{"https://staging", "1"}, management{"https://prod", "2"}
	all := []*record.Record{
		{Spec: v1alpha1.RecordSpec{Server: prod.server, ClusterID: prod.id}},
		{Spec: v1alpha1.RecordSpec{Server: staging.server, ClusterID: staging.id}},
	}
	// The arguments match only prod's record.
	for current, want := range map[management]management{staging: staging, {"https://laptop", "3"}: prod} {
		if got, err := meant(candidates(all[:1], all, current), "", current); got != want || err != nil {
			t.Errorf("at %v: got %v and %v, want %v", current, got, err, want)
		}
	}
}
