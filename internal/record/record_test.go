package record

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestLatest(t *testing.T) {
	ref := func(name string, uid types.UID) v1alpha1.Ref {
		return v1alpha1.Ref{APIVersion: "v1", Kind: "Namespace", Name: name, UID: uid}
	}
	began := func(second int64, target v1alpha1.Ref, clusterID string) *Record {
		r := New(target)
		r.Spec.ClusterID, r.Status.DeletingSince = clusterID, &metav1.Time{Time: time.Unix(second, 0)}
		return r
	}
	records := []*Record{
		began(1, ref("elm", "old"), "here"), began(2, ref("elm", "new"), "here"),
		began(3, ref("elm", "far"), "there"), began(4, ref("elm-2", "other"), "here"),
	}
	for name, test := range map[string]struct {
		target v1alpha1.Ref
		want   *Record
	}{
		"any namesake":       {ref("elm", ""), records[1]},
		"by UID":             {ref("elm", "old"), records[0]},
		"of another cluster": {ref("elm", "far"), nil},
		"never recorded":     {ref("oak", ""), nil},
	} {
		if got := Latest(records, test.target, "", "here"); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
