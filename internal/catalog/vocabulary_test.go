package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/catalog"
)

func withErrors(errors string) (*catalog.Catalog, error) {
	return catalog.Load(catalog.File{Name: "acme.yaml", Text: []byte("apiVersion: teardown.dev/v1alpha1\nkind: Rules\nprovider: Acme\nerrors:\n  " + errors)})
}

func TestRulesFileAddsWords(t *testing.T) {
	c, err := withErrors("cloudDependency: {phrases: [WidgetPinned, held|kept ... tenant], except: [lift in use]}")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"api error WidgetPinned: no":     true,
		"WIDGET_PINNED":                  true,
		"the widget pinned a note":       false,
		"it is kept for another tenant":  true,
		"it is kept. Ask another tenant": false,
		"the disk is in use":             true,
		"lift in use":                    false,
		"lift in use, and disk in use":   true,
		"held a b c d e f tenant":        false,
	} {
		if got := slices.Contains(c.Meanings(text), catalog.MeansCloudDependency); got != want {
			t.Errorf("%q: a dependency is %t, want %t", text, got, want)
		}
	}
}

func TestFaultyWordsAreRefused(t *testing.T) {
	for errors, want := range map[string]string{
		"busy: {phrases: [a]}":                 `acme.yaml:5: errors has "busy"`,
		"transient: {phrases: ['a ...']}":      "acme.yaml:5: a phrase starts and ends with a word",
		"transient: {phrases: ['']}":           "a phrase starts and ends with a word",
		"transient: {phrases: ['a|NotOne b']}": `"NotOne" is not one word`,
		"transient: {phrases: ['a = b']}":      `"=" is not a word`,
		"transient: {words: [a]}":              `unknown field "words"`,
	} {
		if _, err := withErrors(errors); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", errors, err, want)
		}
	}
}

func FuzzMeanings(f *testing.F) {
	c, err := catalog.Load()
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{"", "in_use_", "a__", `"`, "InUse_é", "x='", "İn use A1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !slices.Contains(c.Meanings(text+" \n. the disk is in use"), catalog.MeansCloudDependency) {
			t.Errorf("%q hides the sentence after it", text)
		}
	})
}
