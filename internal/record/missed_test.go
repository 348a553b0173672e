package record_test

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestMachinesThatWentBeforeTheFirstLook(t *testing.T) {
	for annotation, leak := range map[string]bool{"": true, "clusterctl.cluster.x-k8s.io/delete-for-move: ''": false} {
		earlier := graphtest.Objects(t, strings.Replace(machine, "annotations: {}", "annotations: {"+annotation+"}", 1))
		earlier[0].ResourceVersion = "1"
		book := open()
		book.LookAfter(waitgraph.Unrooted(graphtest.Live(nil), graphtest.Rules(t)), record.Past{Earlier: earlier}, graphtest.Now)
		if got := only(t, book); got.IsLeak() != leak || book.Record().Spec.MayHaveMoved == leak {
			t.Errorf("with %q: %+v", annotation, got)
		}
	}
}

func TestAnUnreadServiceOperatorGroupIsAGapOnAzure(t *testing.T) {
	for _, test := range []struct {
		provider, forbidden string
		gaps                int
	}{{v1alpha1.ProviderAzure, "Vault", 1}, {v1alpha1.ProviderAzure, "Secret", 0}, {v1alpha1.ProviderAWS, "Vault", 0}} {
		s := graphtest.Live(graphtest.Objects(t, "Vault.keyvault.azure.com n/v\nSecret n/s"), test.forbidden)
		s.Survey("n")
		book := open()
		book.NoteUnread(s, &v1alpha1.Site{Provider: test.provider})
		if len(book.Record().Status.Gaps) != test.gaps {
			t.Errorf("%+v: %v", test, book.Record().Status.Gaps)
		}
	}
}

func TestAReleaseIsAlwaysWrittenAhead(t *testing.T) {
	book := record.Open(record.New(v1alpha1.Ref{UID: "u"}), false)
	if book.Release(v1alpha1.Release{Finalizer: "f"}, &assess.Facts{}, "me", graphtest.Now); !book.Unsaved() {
		t.Error("a release that leaves nothing would not be saved")
	}
}
