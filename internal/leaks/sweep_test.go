package leaks

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud/cloudtest"
	"github.com/teardown/teardown/internal/record"
)

func TestSweepSpares(t *testing.T) {
	leak := func(r *record.Record) *v1alpha1.RecordedResource { return &r.Status.Resources[0] }
	marked := func(wish v1alpha1.Wish) func(*record.Record) {
		return func(r *record.Record) { r.Spec.Keep = &v1alpha1.Keep{Marked: []v1alpha1.Wish{wish}} }
	}
	paused := func(r *record.Record) { r.Spec.MayHaveMoved = true }
	for name, c := range map[string]struct {
		change  func(*record.Record)
		data    bool
		claims  *claims.Claims
		options Options
		named   bool
		// why is empty if the leak is to be deleted.
		why v1alpha1.SpareReason
	}{
		"a plain leak":                      {},
		"data":                              {data: true, why: v1alpha1.SpareData},
		"data, asked for":                   {data: true, options: Options{IncludeData: true}},
		"paused":                            {change: paused, why: v1alpha1.SpareElsewhere},
		"paused, asked for":                 {change: paused, options: Options{IncludePaused: true}},
		"opted out":                         {change: marked(v1alpha1.WishOptOut), why: v1alpha1.SpareKept},
		"protected":                         {change: marked(v1alpha1.WishProtect), why: v1alpha1.SpareKept},
		"opted out, and named":              {change: marked(v1alpha1.WishOptOut), named: true},
		"its record opted out":              {change: func(r *record.Record) { r.Annotations = map[string]string{v1alpha1.OptOutAnnotation: "true"} }, why: v1alpha1.SpareKept},
		"marked, and only previewed":        {change: marked(v1alpha1.WishOptOut), options: Options{PreviewMarked: true}, why: v1alpha1.SpareKept},
		"another management cluster's":      {change: func(r *record.Record) { r.Spec.Server = "https://prod" }, why: v1alpha1.SpareNotOwned},
		"a cloud without credentials":       {change: func(r *record.Record) { leak(r).Provider = v1alpha1.ProviderAzure }, why: v1alpha1.SpareUnread},
		"another cloud":                     {change: func(r *record.Record) { leak(r).Provider = "GCP" }, why: v1alpha1.SpareUnread},
		"named by an object":                {claims: claimsOf(t, fmt.Sprintf(machine, instance)), why: v1alpha1.SpareInUse},
		"another is named":                  {claims: claimsOf(t, fmt.Sprintf(machine, another))},
		"the management cluster runs on it": {claims: claimsOf(t, fmt.Sprintf(node, "True")), why: v1alpha1.SpareElsewhere},
		"its Node has stopped":              {claims: claimsOf(t, fmt.Sprintf(node, "Unknown"))},
		"a neighbour's":                     {claims: claimsOf(t, fmt.Sprintf(neighbour, instance)), why: v1alpha1.SpareInUse},
		"like a neighbour's":                {claims: claimsOf(t, fmt.Sprintf(neighbour, another))},
		"claims unread":                     {claims: claimsOf(t, fmt.Sprintf(machine, another), "AWSMachine"), why: v1alpha1.SpareUnread},
		"another cloud's unread":            {claims: claimsOf(t, "AzureMachine ns/m {}", "AzureMachine")},
		"its cluster is marked by now":      {claims: claimsOf(t, markedNow), why: v1alpha1.SpareKept},
		"marked by now, and named":          {claims: claimsOf(t, markedNow), named: true},
		"its cluster is paused by now":      {claims: claimsOf(t, fmt.Sprintf(pausedNow, "larch-1")), why: v1alpha1.SpareElsewhere},
		"another cluster is paused":         {claims: claimsOf(t, fmt.Sprintf(pausedNow, "larch-2"))},
		"named, with a namesake":            {claims: claimsOf(t, namesake)},
		"tagged, with a namesake": {
			change: func(r *record.Record) { leak(r).Origin = v1alpha1.OriginTags }, claims: claimsOf(t, namesake), why: v1alpha1.SpareInUse,
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, cloud := gone(), account(instance)
			cloud.Find(instance).Stateless = !c.data
			if c.change != nil {
				c.change(r)
			}
			// The search by tags has its own test, and is not made for a part of a cluster.
			r.Status.State = v1alpha1.StateStuck
			s := newScene(t, r, cloud)
			s.claims = c.claims
			if c.named {
				s.args = []string{"hc/larch"}
			}
			report, err := s.sweep(c.options, yes)
			if err != nil || report.Failure() != nil {
				t.Fatal(err, report)
			}
			want := instance + "=Spared/" + string(c.why)
			if c.why == "" {
				want = instance + "=Deleted"
			}
			if rows(report) != want || (len(cloud.Deleted) > 0) != (c.why == "") {
				t.Errorf("got %s and deleted %v, want %s", rows(report), cloud.Deleted, want)
			}
		})
	}
}

func TestAYesBindsToWhatWasShown(t *testing.T) {
	const deleted = instance + "=Deleted"
	down := errors.New("down")
	enter := func(s *scene, change func(*record.Record)) { change(s.store().records[s.record.Name]) }
	keeping := func(id string) func(*scene) {
		return func(s *scene) {
			other := record.New(v1alpha1.Ref{Kind: "Machine", Name: "m", UID: "2"})
			other.Status.Resources = []v1alpha1.RecordedResource{{CloudResource: cloudtest.Owned(aws, id, 1).CloudResource}}
			other.Status.Resources[0].State = v1alpha1.ResourceRetained
			s.others = append(s.others, other)
		}
	}
	for name, c := range map[string]struct {
		// meanwhile happens while the gate waits.
		meanwhile func(*scene)
		no        bool
		gateErr   error
		// rows is empty if the sweep is to end with an error.
		rows  string
		fails bool
	}{
		"yes":                     {rows: deleted},
		"no":                      {no: true, rows: instance + "=WouldDelete"},
		"a yes with an error":     {gateErr: down},
		"an object names it":      {meanwhile: func(s *scene) { s.claims = claimsOf(s.T, fmt.Sprintf(machine, instance)) }, rows: instance + "=Spared/InUse"},
		"an object names another": {meanwhile: func(s *scene) { s.claims = claimsOf(s.T, fmt.Sprintf(machine, another)) }, rows: deleted},
		"a record keeps it":       {meanwhile: keeping(instance), rows: instance + "=Spared/Kept"},
		"a record keeps another":  {meanwhile: keeping(another), rows: deleted},
		"it is dismissed": {rows: instance + "=Spared/Kept", meanwhile: func(s *scene) {
			enter(s, func(r *record.Record) { r.Status.Resources[0].Dismissed = &v1alpha1.Dismissal{Reason: "mine"} })
		}},
		"another leak is recorded": {rows: deleted + " " + another + "=Spared/NotShown", meanwhile: func(s *scene) {
			leak := cloudtest.Owned(aws, another, 1)
			s.account.Resources = append(s.account.Resources, leak)
			enter(s, func(r *record.Record) {
				r.Status.Resources = append(r.Status.Resources, v1alpha1.RecordedResource{CloudResource: leak.CloudResource, Left: true})
			})
		}},
		"it gains a member": {rows: instance + "=Spared/Holds " + another + "=Spared/NotShown", meanwhile: func(s *scene) {
			s.account.Resources = append(s.account.Resources, cloudtest.Owned(aws, another, 1))
			s.account.Find(instance).Takes = []string{another}
		}},
		"the claims cannot be read":  {meanwhile: func(s *scene) { s.claims = claims.Unknown(down) }, rows: instance + "=Spared/Unread"},
		"the record cannot be read":  {meanwhile: func(s *scene) { s.store().getErr = down }, rows: instance + "=Spared/Unread", fails: true},
		"the record cannot be saved": {meanwhile: func(s *scene) { s.store().saveErr = down }, rows: instance + "=Failed", fails: true},
		"the cloud refuses":          {meanwhile: func(s *scene) { s.account.Fail = func(string) error { return down } }, rows: instance + "=Failed", fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, gone(), account(instance))
			report, err := s.sweep(Options{}, func(_ context.Context, preview *Report) (bool, error) {
				if got := rows(preview); got != instance+"=WouldDelete" || len(s.deleted()) > 0 {
					t.Errorf("the gate was shown %s after %v were deleted", got, s.deleted())
				}
				if c.meanwhile != nil {
					c.meanwhile(s)
				}
				return !c.no, c.gateErr
			})
			if (err != nil) != (c.rows == "") || (err == nil && (rows(report) != c.rows || (report.Failure() != nil) != c.fails)) {
				t.Errorf("got %s, %v and %v, want %s", rows(report), err, report.Failure(), c.rows)
			}
			var want []string
			if strings.Contains(c.rows, deleted) {
				want = []string{instance}
			}
			if !slices.Equal(s.deleted(), want) {
				t.Errorf("deleted %v, want %v", s.deleted(), want)
			}
		})
	}
}

func TestADryRunIsThePreviewAndChangesNothing(t *testing.T) {
	s := newScene(t, gone(), account(instance, "lb", "data"))
	s.account.Find("data").Stateless = false
	dry, err := s.sweep(Options{DryRun: true}, yes)
	if diff := cmp.Diff(gone(), s.stored()); err != nil || diff != "" || len(s.deleted()) > 0 {
		t.Fatalf("deleted %v, with the error %v; the record (-before +after):\n%s", s.deleted(), err, diff)
	}
	var shown string
	_, err = s.sweep(Options{}, func(_ context.Context, preview *Report) (bool, error) {
		shown = rows(preview)
		return true, nil
	})
	if want := instance + "=WouldDelete lb=WouldDelete data=Spared/Data"; err != nil || rows(dry) != want || shown != want {
		t.Errorf("the dry run showed %s and the gate %s, with the error %v; want %s", rows(dry), shown, err, want)
	}
	if want := []string{instance, "lb"}; !slices.Equal(s.deleted(), want) {
		t.Errorf("deleted %v, want %v", s.deleted(), want)
	}
}

func TestASweepOfOneIDLeavesTheOthers(t *testing.T) {
	s := newScene(t, gone(), account(instance, "lb"))
	s.args = []string{instance}
	if _, err := s.sweep(Options{}, yes); err != nil || !slices.Equal(s.deleted(), s.args) || !slices.Equal(leaks(s.stored()), []string{"lb"}) {
		t.Errorf("deleted %v and left %v, with the error %v", s.deleted(), leaks(s.stored()), err)
	}
}

func TestWhatGoesAlongIsRecordedFirst(t *testing.T) {
	r := gone()
	r.Status.State = v1alpha1.StateStuck
	s := newScene(t, r, account(instance, "member"))
	s.account.Find(instance).Takes = []string{"member"}
	var recorded []string
	s.account.Fail = func(string) error {
		recorded = leaks(s.stored())
		return nil
	}
	if _, err := s.sweep(Options{}, yes); err != nil || !slices.Equal(recorded, []string{instance, "member"}) || len(leaks(s.stored())) > 0 {
		t.Errorf("the record named %v at the delete and %v after it, with the error %v", recorded, leaks(s.stored()), err)
	}
}

func TestAContainersMembersAreAccountedFor(t *testing.T) {
	r, cloud := gone(), account(instance, "own", "data", "strange")
	cloud.Find(instance).Takes = []string{"own", "data", "strange"}
	cloud.Find("data").Stateless, cloud.Find("strange").Ties.Tagged = false, false
	s := newScene(t, r, cloud)
	report, err := s.sweep(Options{}, yes)
	if err != nil {
		t.Fatal(err)
	}
	var spared []string
	for _, row := range report.Table().Leaks {
		if row.Sweep == v1alpha1.SweepSpared {
			spared = append(spared, row.ID)
		}
	}
	want := [][]string{{"own"}, {instance, "data", "strange"}, {instance, "data"}}
	if diff := cmp.Diff(want, [][]string{s.deleted(), spared, leaks(s.stored())}); diff != "" {
		t.Errorf("deleted, spared and still leaking (-want +got):\n%s", diff)
	}
}
