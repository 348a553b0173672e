package refuse

import (
	"fmt"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
)

// Blind stops every change on a view that lacks something which matters. It is a failure, and no Refusal: the read may succeed later.
func Blind(a *assess.Assessment) error {
	if spots := a.BlindSpots(); len(spots) > 0 {
		return fmt.Errorf("nothing was released or deleted on a partial view: could not read %s", humanize.Some(spots, 3))
	}
	return nil
}
