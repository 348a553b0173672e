package listing

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

func TestWhichManagementClusterIsMeant(t *testing.T) {
	staging, prod := Management{"https://staging", "1"}, Management{"https://prod", "2"}
	rebuilt := Management{staging.Server, "3"}
	for name, c := range map[string]struct {
		of      []Management
		named   string
		current Management
		want    Management
		err     string
	}{
		"the only one":                  {of: []Management{prod, prod}, current: staging, want: prod},
		"the current context's":         {of: []Management{prod, staging}, current: staging, want: staging},
		"its address, while it is down": {of: []Management{prod, staging}, current: Management{Server: staging.Server}, want: staging},
		"named by id":                   {of: []Management{prod, staging}, current: staging, named: "2", want: prod},
		"named by address":              {of: []Management{prod, staging}, named: prod.Server, want: prod},
		"several":                       {of: []Management{prod, staging}, err: "--management-cluster"},
		"two at one address":            {of: []Management{staging, rebuilt}, current: Management{Server: staging.Server}, err: "--management-cluster"},
		"a mistyped id":                 {of: []Management{prod}, named: "22", err: "no record is of"},
	} {
		t.Run(name, func(t *testing.T) {
			var records []*record.Record
			for _, m := range c.of {
				records = append(records, &record.Record{Spec: v1alpha1.RecordSpec{Server: m.Server, ClusterID: m.ID}})
			}
			got, err := Selection{Records: records}.ChooseManagement(c.named, c.current)
			if got != c.want || (err == nil) != (c.err == "") || (err != nil && !strings.Contains(err.Error(), c.err)) {
				t.Errorf("got %v and %v, want %v and %q", got, err, c.want, c.err)
			}
		})
	}
}

func TestArgumentsDoNotChooseTheManagementCluster(t *testing.T) {
	staging, prod := Management{"https://staging", "1"}, Management{"https://prod", "2"}
	all := []*record.Record{
		{Spec: v1alpha1.RecordSpec{Server: prod.Server, ClusterID: prod.ID}},
		{Spec: v1alpha1.RecordSpec{Server: staging.Server, ClusterID: staging.ID}},
	}
	// The arguments match only prod's record.
	for current, want := range map[Management]Management{staging: staging, {"https://laptop", "3"}: prod} {
		if got, err := (Selection{Records: all[:1], All: all}).ChooseManagement("", current); got != want || err != nil {
			t.Errorf("at %v: got %v and %v, want %v", current, got, err, want)
		}
	}
}
