package dynamo

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"finaltouch/persistence"
	"finaltouch/persistence/internal/limits"
)

var revisionName = map[string]string{"#revision": revisionField}

// Commit implements [persistence.Store]. A single item goes without a
// transaction, which would cost twice as much.
func (s *Store) Commit(ctx context.Context, items ...persistence.Item) error {
	if len(items) == 0 {
		return nil
	}
	if err := limits.Check(items); err != nil {
		return err
	}
	if len(items) == 1 {
		return s.commitOne(ctx, items[0], rand.Text())
	}
	return s.commitSeveral(ctx, items, rand.Text())
}

// commitOne allows for the SDK's retries: after a lost reply, a write is refused
// because of its own first attempt.
func (s *Store) commitOne(ctx context.Context, item persistence.Item, writeID string) error {
	var attempts int
	err := s.write(ctx, item, writeID, countAttempts(&attempts))
	failed, conditionFailed := errors.AsType[*types.ConditionalCheckFailedException](err)
	_, metTransaction := errors.AsType[*types.TransactionConflictException](err)
	switch {
	case !conditionFailed && !metTransaction:
		return err
	case attempts == 1:
		return persistence.ErrConflict
	case conditionFailed && isResultOf(failed.Item, item, writeID):
		return nil
	case conditionFailed && row(failed.Item).item().Revision == item.Revision+1:
		return persistence.ErrConflict // another writer made the next revision, so none of our attempts did
	default:
		return fmt.Errorf("an earlier attempt may have been written: %w", err)
	}
}

func isResultOf(stored row, item persistence.Item, writeID string) bool {
	if len(item.Data) == 0 {
		return len(stored) == 0
	}
	return stored.text(writeField) == writeID
}

func countAttempts(count *int) func(*dynamodb.Options) {
	return func(options *dynamodb.Options) {
		client := options.HTTPClient
		options.HTTPClient = smithyhttp.ClientDoFunc(func(request *http.Request) (*http.Response, error) {
			*count++
			return client.Do(request)
		})
	}
}

func (s *Store) write(ctx context.Context, item persistence.Item, writeID string, option func(*dynamodb.Options)) error {
	const returnStored = types.ReturnValuesOnConditionCheckFailureAllOld
	condition, values := unchanged(item)
	if len(item.Data) == 0 {
		_, err := s.client.DeleteItem(ctx, &dynamodb.DeleteItemInput{
			TableName:                           s.table,
			Key:                                 encodeKey(item.Key),
			ConditionExpression:                 condition,
			ExpressionAttributeNames:            revisionName,
			ExpressionAttributeValues:           values,
			ReturnValuesOnConditionCheckFailure: returnStored,
		}, option)
		return err
	}
	_, err := s.client.PutItem(ctx, &dynamodb.PutItemInput{
		TableName:                           s.table,
		Item:                                encodeNext(item, writeID),
		ConditionExpression:                 condition,
		ExpressionAttributeNames:            revisionName,
		ExpressionAttributeValues:           values,
		ReturnValuesOnConditionCheckFailure: returnStored,
	}, option)
	return err
}

// commitSeveral leaves lost replies to DynamoDB, which knows a repeated transaction by its token.
func (s *Store) commitSeveral(ctx context.Context, items []persistence.Item, writeID string) error {
	input := &dynamodb.TransactWriteItemsInput{ClientRequestToken: &writeID}
	for _, item := range items {
		input.TransactItems = append(input.TransactItems, s.transactionPart(item, writeID))
	}
	_, err := s.client.TransactWriteItems(ctx, input)
	cancelled, ok := errors.AsType[*types.TransactionCanceledException](err)
	if ok && slices.ContainsFunc(cancelled.CancellationReasons, isConflict) {
		return persistence.ErrConflict
	}
	return err
}

func isConflict(reason types.CancellationReason) bool {
	code := aws.ToString(reason.Code)
	return code == "ConditionalCheckFailed" || code == "TransactionConflict"
}

func (s *Store) transactionPart(item persistence.Item, writeID string) types.TransactWriteItem {
	condition, values := unchanged(item)
	if len(item.Data) == 0 {
		return types.TransactWriteItem{Delete: &types.Delete{
			TableName:                 s.table,
			Key:                       encodeKey(item.Key),
			ConditionExpression:       condition,
			ExpressionAttributeNames:  revisionName,
			ExpressionAttributeValues: values,
		}}
	}
	return types.TransactWriteItem{Put: &types.Put{
		TableName:                 s.table,
		Item:                      encodeNext(item, writeID),
		ConditionExpression:       condition,
		ExpressionAttributeNames:  revisionName,
		ExpressionAttributeValues: values,
	}}
}

// unchanged is the condition that the stored revision is the item's.
func unchanged(item persistence.Item) (expression *string, values row) {
	if item.Revision == 0 {
		return aws.String("attribute_not_exists(#revision)"), nil
	}
	return aws.String("#revision = :revision"), row{":revision": number(item.Revision)}
}
