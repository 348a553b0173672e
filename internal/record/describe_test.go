package record

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestAResourceKeepsWhatAnySightingKnewOfIt(t *testing.T) {
	sighting := func(name, size string, place v1alpha1.Place) v1alpha1.RecordedResource {
		return v1alpha1.RecordedResource{CloudResource: v1alpha1.CloudResource{Provider: "Acme", ID: "1", DisplayName: name, Size: size, Place: place}}
	}
	recorded := func(r v1alpha1.RecordedResource) *Record {
		book := Open(New(v1alpha1.Ref{UID: "u"}), false)
		book.Add(r)
		return book.Record()
	}
	named, sized := sighting("m", "", v1alpha1.Place{Region: "r"}), sighting("", "large", v1alpha1.Place{Account: "a"})
	want := sighting("m", "large", v1alpha1.Place{Account: "a", Region: "r"}).CloudResource

	for _, pair := range [][2]v1alpha1.RecordedResource{{named, sized}, {sized, named}} {
		if got := Merge(recorded(pair[0]), recorded(pair[1])).Status.Resources; len(got) != 1 || got[0].CloudResource != want {
			t.Errorf("merged: %+v", got)
		}
		book := Open(recorded(pair[0]), false)
		if book.Add(pair[0]); book.Unsaved() {
			t.Error("a sighting that knew nothing new asks for a save")
		}
		if got := book.Add(pair[1]).CloudResource; got != want || !book.Unsaved() {
			t.Errorf("added: %+v, unsaved %t", got, book.Unsaved())
		}
	}
}
