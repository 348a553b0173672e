package aws_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"sync"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/standin/moto"
)

// actions maps each IAM action that a test's calls needed to whether it writes.
var actions sync.Map

func noteActions(calls []moto.Call) {
	// S3's permissions are not named after its calls.
	renamed := map[string][]string{
		"s3:ListBuckets":        {"s3:ListAllMyBuckets"},
		"s3:ListObjectVersions": {"s3:ListBucketVersions"},
		"s3:DeleteObjects":      {"s3:DeleteObject", "s3:DeleteObjectVersion"},
	}
	for _, c := range calls {
		names := renamed[c.String()]
		if names == nil && c.Service != "sts" {
			names = []string{c.String()}
		}
		for _, name := range names {
			actions.Store(name, moto.IsWrite(c))
		}
	}
}

// checkPolicies holds the policies in the docs against the calls made. Only a whole run can show that nothing is granted in vain.
func checkPolicies(whole bool) error {
	path, err := checkout.Path("docs", "aws.md")
	if err != nil {
		return err
	}
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var errs []error
	var granted []string
	for i, block := range regexp.MustCompile("(?s)```json\n(.*?)```").FindAllSubmatch(page, -1) {
		var policy struct{ Statement []struct{ Action []string } }
		if err := json.Unmarshal(block[1], &policy); err != nil {
			return fmt.Errorf("docs/aws.md, policy %d: %w", i+1, err)
		}
		for _, statement := range policy.Statement {
			for _, action := range statement.Action {
				granted = append(granted, action)
				if writes, used := actions.Load(action); whole && !used {
					errs = append(errs, fmt.Errorf("docs/aws.md grants %s, which no test needed", action))
				} else if i == 0 && writes == true {
					errs = append(errs, fmt.Errorf("docs/aws.md grants %s for reading", action))
				}
			}
		}
	}
	for action := range actions.Range {
		if !slices.Contains(granted, action.(string)) {
			errs = append(errs, fmt.Errorf("docs/aws.md does not grant %s", action))
		}
	}
	return errors.Join(errs...)
}
