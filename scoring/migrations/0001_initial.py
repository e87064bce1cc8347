import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('tournament', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Adjustment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('added_in', models.BigIntegerField()),
                ('retired_in', models.BigIntegerField(null=True)),
                ('stage', models.PositiveSmallIntegerField()),
                ('points', models.IntegerField()),
                ('reason', models.CharField(max_length=500)),
                ('at', models.DateTimeField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='adjustments', to='tournament.event')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='adjustments', to='tournament.player')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Award',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveIntegerField()),
                ('amount', models.PositiveIntegerField()),
                ('paid_at', models.DateTimeField(null=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='awards', to='tournament.event')),
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='award', to='tournament.player')),
            ],
            options={
                'ordering': ['place', 'player_id'],
            },
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('added_in', models.BigIntegerField()),
                ('retired_in', models.BigIntegerField(null=True)),
                ('wind', models.PositiveSmallIntegerField()),
                ('score', models.IntegerField()),
                ('place', models.PositiveSmallIntegerField()),
                ('points', models.IntegerField()),
                ('chips', models.IntegerField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tournament.event')),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tournament.hanchan')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='results', to='tournament.player')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Stake',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('rate', models.PositiveIntegerField(default=0)),
                ('bets', models.JSONField(default=list)),
                ('game', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='stake', to='tournament.hanchan')),
            ],
        ),
        migrations.CreateModel(
            name='HandEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('added_in', models.BigIntegerField()),
                ('retired_in', models.BigIntegerField(null=True)),
                ('number', models.PositiveIntegerField()),
                ('key', models.CharField(max_length=64)),
                ('data', models.JSONField()),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='tournament.hanchan')),
            ],
            options={
                'ordering': ['number'],
                'constraints': [models.UniqueConstraint(models.F('game'), models.F('number'), condition=models.Q(('retired_in', None)), name='one_entry_per_number')],
            },
        ),
        migrations.CreateModel(
            name='Submission',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=64)),
                ('after', models.CharField(blank=True, max_length=64)),
                ('data', models.JSONField()),
                ('status', models.CharField(choices=[('saved', 'Saved'), ('late', 'Arrived after the game had ended'), ('conflict', 'Another entry got there first'), ('dismissed', 'Dismissed')], max_length=10)),
                ('entry_key', models.CharField(blank=True, max_length=64)),
                ('actor', models.CharField(max_length=150)),
                ('at', models.DateTimeField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='submissions', to='tournament.event')),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='submissions', to='tournament.hanchan')),
            ],
            options={
                'ordering': ['id'],
                'constraints': [models.UniqueConstraint(models.F('event'), models.F('key'), name='one_entry_per_key')],
            },
        ),
    ]
