package aws

import (
	"context"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ram"
	"github.com/aws/aws-sdk-go-v2/service/ram/types"
)

func listShares(ctx context.Context, a *account, q query) ([]*item, error) {
	in := &ram.GetResourceSharesInput{ResourceOwner: types.ResourceOwnerSelf, ResourceShareArns: q.directIDs()}
	all, err := collect(ctx, ram.NewGetResourceSharesPaginator(a.ram, in),
		func(p *ram.GetResourceSharesOutput) []types.ResourceShare { return p.ResourceShares })
	return each(all, func(v types.ResourceShare) *item {
		return &item{
			id: sdk.ToString(v.ResourceShareArn), arn: sdk.ToString(v.ResourceShareArn), created: sdk.ToTime(v.CreationTime),
			tags:  tagMap(v.Tags, func(t types.Tag) (key, value *string) { return t.Key, t.Value }),
			state: string(v.Status), gone: v.Status == types.ResourceShareStatusDeleted, going: v.Status == types.ResourceShareStatusDeleting,
		}
	}), err
}

func removeShare(ctx context.Context, it *item) error {
	_, err := it.seenBy.ram.DeleteResourceShare(ctx, &ram.DeleteResourceShareInput{ResourceShareArn: &it.id})
	return err
}
