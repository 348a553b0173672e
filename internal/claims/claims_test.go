package claims_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/claims"
	_ "github.com/teardown/teardown/internal/cloud/azure"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestARuleThatIsCutOffMayHaveNamedAnything(t *testing.T) {
	rules, err := catalog.Load(catalog.File{Name: "acme.yaml", Text: []byte(`
apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Azure
kinds:
  - kind: Widget.example.test
    finalizers:
      - name: example.test/w
        guards: [{type: Disk, ids: "lists.range(int(object.text('spec.disks'))).map(n, 'disk-' + string(n))"}]
`)})
	if err != nil {
		t.Fatal(err)
	}
	for disks, cutOff := range map[string]bool{"2": false, "5000000": true} {
		objects := graphtest.Objects(t, "Widget.example.test n/w {finalizers: [example.test/w], spec: {disks: '"+disks+"'}}")
		got := claims.Read(graphtest.Live(objects), rules, v1alpha1.Ref{})
		if _, named := got.Named("Azure")["disk-1"]; named == cutOff || (got.Unread("Azure") != nil) != cutOff || got.Unread("AWS") != nil {
			t.Errorf("with %s disks it names %v, and could not read: %v", disks, got.Named("Azure"), got.Unread("Azure"))
		}
	}
}
