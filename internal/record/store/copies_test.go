package store

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

type edit = func(*record.Record)

func recordWith(edits ...edit) *record.Record {
	r := record.New(target)
	for _, edit := range edits {
		edit(r)
	}
	return record.Merge(nil, r)
}

func gone(r *record.Record) { r.Status.State = v1alpha1.StateGone }

func released(r *record.Record) {
	r.Status.Releases = []v1alpha1.RecordedRelease{{Object: target, Finalizer: "example.com/hold", Grounds: v1alpha1.GroundsForced}}
}

func resource(left bool, state v1alpha1.ResourceState) edit {
	return func(r *record.Record) {
		entry := v1alpha1.RecordedResource{CloudResource: v1alpha1.CloudResource{ID: "vm", State: state}, Left: left}
		if state == v1alpha1.ResourceAbsent {
			entry.CheckedAt = new(metav1.Unix(1e9, 0))
		}
		r.Status.Resources = []v1alpha1.RecordedResource{entry}
	}
}

var leak, swept = resource(true, v1alpha1.ResourceUnknown), resource(true, v1alpha1.ResourceAbsent)

func gap(kind v1alpha1.GapKind) edit {
	return func(r *record.Record) { r.Status.SetGaps([]v1alpha1.Gap{{Kind: kind, Message: "m"}}) }
}

func at(second int64) edit {
	return func(r *record.Record) { r.Status.UpdatedAt = new(metav1.NewMicroTime(time.Unix(second, 0))) }
}

func TestWhichRecordNeedsTheCluster(t *testing.T) {
	for name, c := range map[string]struct {
		edits []edit
		want  bool
	}{
		"a healthy deletion under way": {[]edit{resource(false, v1alpha1.ResourceUnknown)}, false},
		"a healthy deletion":           {[]edit{gone, resource(false, v1alpha1.ResourceAbsent)}, false},
		"something meant to stay":      {[]edit{gone, resource(true, v1alpha1.ResourceRetained)}, false},
		"a gap that may yet close":     {[]edit{gap(v1alpha1.GapWorkloadUnread)}, false},
		"a gap that stayed":            {[]edit{gone, gap(v1alpha1.GapWorkloadUnread)}, true},
		"a release":                    {[]edit{released}, true},
		"a leak":                       {[]edit{leak}, true},
	} {
		if got := needsCluster(recordWith(c.edits...)); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestWhatWasPrunedStaysAway(t *testing.T) {
	for name, c := range map[string]struct {
		edits            []edit
		noted, installed destination
		want             bool
	}{
		"never uploaded":                      {[]edit{gone}, nowhere, "1", false},
		"uploaded":                            {[]edit{gone}, "1", "1", true},
		"uploaded, then swept by another":     {[]edit{gone, leak}, "1", "1", true},
		"uploaded to a CRD that was replaced": {[]edit{gone, leak}, "1", "2", false},
		"the CRD cannot be read now":          {[]edit{gone}, "1", unknownInstallation, true},
		"the CRD could not be read then":      {[]edit{gone}, unknownInstallation, "1", true},
		"an earlier release's, clean":         {[]edit{gone}, unnoted, "1", true},
		"an earlier release's, with a leak":   {[]edit{gone, leak}, unnoted, "1", false},
		"an earlier release's, open":          {nil, unnoted, "1", false},
	} {
		file := recordWith(c.edits...)
		file.Annotations = map[string]string{uploadedTo: string(c.noted)}
		if got := pruned(file, func() destination { return c.installed }); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestWhichCopyAddsToTheOther(t *testing.T) {
	for name, c := range map[string]struct {
		from, to []edit
		want     bool
	}{
		"the same":                  {[]edit{at(1), leak}, []edit{at(1), leak}, false},
		"newer":                     {[]edit{at(2), gone, leak}, []edit{at(1), leak}, true},
		"older":                     {[]edit{at(1), leak}, []edit{at(2), gone, swept}, false},
		"older, with its own entry": {[]edit{at(1), released}, []edit{at(2), gone}, true},
	} {
		if got := adds(recordWith(c.from...), recordWith(c.to...)); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestAFileNotesWhetherTheClusterHasIt(t *testing.T) {
	files := Files{Dir: t.TempDir()}
	for i, step := range []struct{ to, want destination }{{unnoted, nowhere}, {"1", "1"}, {unnoted, "1"}, {nowhere, nowhere}} {
		if _, err := files.save(t.Context(), recordWith(), step.to); err != nil {
			t.Fatal(err)
		}
		if file, err := files.Get(t.Context(), record.Name(target)); err != nil || destinationOf(file) != step.want {
			t.Errorf("step %d: got %v and %v, want %q", i, file, err, step.want)
		}
	}
}
