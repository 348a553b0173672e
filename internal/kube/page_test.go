package kube

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
)

// itemsOf returns the names in a page, and its resourceVersion with its continue token.
func itemsOf(reply io.Reader) (names []string, end [2]string, err error) {
	p, err := readPage(reply, snapshot.Pod.WithVersion("v1"), nil)
	for _, o := range p.Items.objects {
		names = append(names, o.Name)
	}
	metadata := lo.FromPtr(p.Metadata)
	return names, [2]string{metadata.ResourceVersion, metadata.Continue}, err
}

func TestNoCutPagePassesForAList(t *testing.T) {
	want := []string{`a\`, `b}"]\"`}
	objects := []string{`{"metadata":{"name":"a\\","uid":"1"}}`, `{"metadata": {"name":"b}\"]\\\"", "finalizers":[[],"{"]}}`}
	items := "[" + strings.Join(objects, " ,\n") + "]"
	for _, page := range []string{
		`{"kind":"NamespaceList","metadata":{"continue":"next","resourceVersion":"7"},"items":` + items + "}\n",
		` { "items" : ` + items + `, "size": 2, "metadata": {"resourceVersion": "7", "continue": "next"} }`,
	} {
		for _, reply := range []io.Reader{strings.NewReader(page), iotest.OneByteReader(strings.NewReader(page)), iotest.DataErrReader(strings.NewReader(page))} {
			if got, end, err := itemsOf(reply); err != nil || end != [2]string{"7", "next"} || !slices.Equal(got, want) {
				t.Errorf("%s gave %q, %+v and %v", page, got, end, err)
			}
		}
		for cut := range len(strings.TrimSpace(page)) {
			if _, _, err := itemsOf(strings.NewReader(page[:cut])); !Transient(err) {
				t.Errorf("%s gave %v, want a passing error", page[:cut], err)
			}
		}
	}
}

func TestALongPageIsDecodedWholeOrNotAtAll(t *testing.T) {
	want := lo.Times(1001, strconv.Itoa)
	items := strings.Join(lo.Map(want, func(name string, _ int) string { return `{"metadata":{"name":"` + name + `"}}` }), ",")
	page := `{"metadata":{},"items":[` + items + `]}`
	if got, _, err := itemsOf(strings.NewReader(page)); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d objects and %v", len(got), err)
	}
	if got, _, err := itemsOf(strings.NewReader(strings.Replace(page, `"600"`, `""`, 1))); err == nil || len(got) > 0 {
		t.Errorf("with a nameless object, got %d objects and %v", len(got), err)
	}
}

func TestOnlyAListPassesForOne(t *testing.T) {
	for reply, list := range map[string]bool{
		`{"metadata":{},"items":null}`:                  true,
		`{"metadata":{},"items":[]}`:                    true,
		`{"metadata":{},"items":[,]}`:                   false,
		`{"metadata":{},"items":"none"}`:                false,
		`{"metadata":{},"items":[]}{"kind":"Status"}`:   false,
		`{"metadata":{},"kind":"Status"}`:               false,
		`{"items":[]}`:                                  false,
		`<html>Log in to {"metadata":{},"items":[]}</>`: false,
	} {
		if items, _, err := itemsOf(strings.NewReader(reply)); (err == nil) != list || len(items) > 0 {
			t.Errorf("%s gave %q and %v", reply, items, err)
		}
	}
}

func TestAFailedReadKeepsItsCause(t *testing.T) {
	cause := errors.New("deadline")
	for _, read := range []string{`{"metadata":{},"items":[{"a"`, `{"metadata":{},"items":[]}`} {
		if _, _, err := itemsOf(io.MultiReader(strings.NewReader(read), iotest.ErrReader(cause))); !errors.Is(err, cause) {
			t.Errorf("after %s: %v", read, err)
		}
	}
}
