package aws

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"github.com/teardown/teardown/api/v1alpha1"
)

// The driver goes by an id's shape. A rule's id that had the shape of another type's would be looked for among those, and found absent.
func TestWhatTheRulesNameIsReadAsItsOwnTypeOrNotAtAll(t *testing.T) {
	files, err := filepath.Glob("../../../testdata/cases/*/expect.json")
	if err != nil {
		t.Fatal(err)
	}
	var read, refused int
	for _, file := range files {
		var answer struct {
			Leaves []struct{ Resources []string }
		}
		text, err := os.ReadFile(file)
		if err != nil || json.Unmarshal(text, &answer) != nil {
			t.Fatalf("cannot read %s: %v", file, err)
		}
		for _, finalizer := range answer.Leaves {
			for _, resource := range finalizer.Resources {
				words := strings.Fields(resource)
				// An ARN says its own type.
				if words[0] != v1alpha1.ProviderAWS || arn.IsARN(words[2]) {
					continue
				}
				switch r, err := parseRef(v1alpha1.CloudResource{Provider: words[0], Type: words[1], ID: words[2]}); {
				case err != nil:
					refused++
				case r.kind.String() == words[1]:
					read++
				default:
					t.Errorf("%s: %s is read as a %s", file, resource, r.kind)
				}
			}
		}
	}
	if read == 0 || refused == 0 {
		t.Errorf("%d ids were read and %d refused, want some of each", read, refused)
	}
}

func TestAChosenNameIsNotTakenForAnEC2ID(t *testing.T) {
	if r, err := parseRef(v1alpha1.CloudResource{Type: "AutoScalingGroup", ID: "vpc-20260101"}); err == nil {
		t.Errorf("a scaling group is read as a %s", r.kind)
	}
	if r, err := parseRef(v1alpha1.CloudResource{Type: "Bucket", ID: "vol-20260101"}); err != nil || r.kind != kindBucket {
		t.Errorf("a bucket is read as a %s: %v", r.kind, err)
	}
}
