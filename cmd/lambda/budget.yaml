AWSTemplateFormatVersion: "2010-09-09"
Description: Final Touch's warning of a large bill. template.yaml nests it in the regions that have budgets.

Parameters:
  MonthlyBudget:
    Type: Number
  AlarmEmail:
    Type: String

Resources:
  # It has no name, because a new address replaces it and two budgets cannot share one.
  Budget:
    Type: AWS::Budgets::Budget
    Properties:
      Budget:
        BudgetType: COST
        TimeUnit: MONTHLY
        BudgetLimit: {Amount: !Ref MonthlyBudget, Unit: USD}
        CostTypes: {IncludeCredit: false} # or a new account's credits would hide the bill until they ran out
      NotificationsWithSubscribers:
        - Notification: {NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 100, ThresholdType: PERCENTAGE}
          Subscribers:
            - {SubscriptionType: EMAIL, Address: !Ref AlarmEmail}
