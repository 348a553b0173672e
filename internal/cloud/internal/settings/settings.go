// Package settings decodes the small files that hold a cloud's credentials and endpoints.
package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/textfile"
)

var lineNumber = regexp.MustCompile(`yaml: (line \d+):`)

// Unmarshal decodes JSON or YAML into a struct, whose fields match keys in any case. An error names
// the field or the line. The parser's own error is never passed on, because it may quote a secret.
func Unmarshal(data []byte, into any) error {
	text, err := textfile.Decode(data)
	if err == nil {
		err = yaml.Unmarshal(text, into)
	}
	if err == nil {
		return nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return errors.New("it is not a JSON or YAML object")
		}
		return fmt.Errorf("%s has the wrong type", mismatch.Field)
	}
	if line := lineNumber.FindStringSubmatch(err.Error()); line != nil {
		return fmt.Errorf("it is not valid JSON or YAML near %s", line[1])
	}
	return errors.New("it is not valid JSON or YAML, in UTF-8 or in UTF-16 with a byte order mark")
}
