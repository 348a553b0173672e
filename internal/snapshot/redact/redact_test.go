package redact

import (
	"testing"

	"github.com/teardown/teardown/internal/snapshot"
)

func TestAValueLeavesOnlyIfReadAndAllowed(t *testing.T) {
	filter := NewFilter(Allowed{
		Fields:    []string{"spec.id", "spec.url", "spec.note", "spec.args", "spec.env.name", "spec.env.value", "spec.items.id", "spec.items.on", "spec.tags.own*"},
		Arguments: []string{"--namespace"}, Environment: []string{"SCOPE"}, Names: []string{"pull"},
	})
	for _, test := range []struct{ read, spec, want string }{
		{"spec.id", `{"id":"a","note":"b"}`, `{"id":"a"}`},
		{"spec", `{"id":"a","token":"x","files":[{"id":"x"}]}`, `{"id":"a"}`},
		{"spec", `{"a":[{"ref":{"name":"pull","namespace":"n","key":"x"}}],"b":{"name":"x","namespace":"x"}}`, `{"a":[{"ref":{"name":"pull","namespace":"n"}}]}`},
		{"spec.id", `{"id":"a","secretName":"pull"}`, `{"id":"a"}`},
		{"spec.id", `{"id":{"token":"x"}}`, `{"id":{}}`},
		{"spec.token", `{"id":"a","token":"x"}`, `{"token":"(withheld)"}`},
		{"spec.@values", `{"id":"a","token":"x"}`, `{"id":"a","token":"(withheld)"}`},
		{"spec.@tostr", `{"token":"x"}`, `{"token":"(withheld)"}`},
		{"spec.tags", `{"tags":{"owner":"a","token":"x"}}`, `{"tags":{"owner":"a"}}`},
		{"spec.items.#(on==true)#.id", `{"items":[{"id":"a","on":true,"key":"x"},{"key":"x"}]}`, `{"items":[{"id":"a","on":true},{}]}`},
		{"spec.url", `{"url":"https://me:x@host:1/x?x"}`, `{"url":"https://host:1"}`},
		{"spec.note", `{"note":"get https://me:x@host/a failed"}`, `{"note":"get https://host/a failed"}`},
		{"spec.args", `{"args":["--token","x","--namespace","a","--key=x","--namespace=b","x"]}`, `{"args":["--namespace","a","--namespace=b"]}`},
		{"spec.env", `{"env":[{"name":"KEY","value":"x"},{"name":"SCOPE","value":"a"}]}`, `{"env":[{"name":"SCOPE","value":"a"}]}`},
	} {
		o := new(snapshot.Object).WithBody(`{"data":"x","spec":` + test.spec + `}`)
		if got, want := filter.Object(o, []string{test.read}).Body(), `{"spec":`+test.want+`}`; got != want {
			t.Errorf("%s of %s: got %s, want %s", test.read, test.spec, got, want)
		}
	}
}
