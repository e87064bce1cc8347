import datetime
import django.core.validators
import django.db.models.deletion
import tournament.models.access
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(max_length=60, unique=True, verbose_name='address')),
                ('name', models.CharField(max_length=100, verbose_name='name')),
                ('format', models.CharField(choices=[('marathon', 'Marathon'), ('club', 'Club night'), ('tournament', 'Fixed-round tournament')], max_length=12, verbose_name='format')),
                ('date', models.DateField(validators=[django.core.validators.MinValueValidator(datetime.date(1970, 1, 1)), django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31))], verbose_name='date')),
                ('time_zone', models.CharField(max_length=64, verbose_name='time zone')),
                ('language', models.CharField(choices=[('ja', '日本語'), ('en', 'English')], default='ja', max_length=8, verbose_name='language of messages')),
                ('visibility', models.CharField(choices=[('listed', 'Listed: shown on the front page'), ('unlisted', 'Unlisted: anyone with the address'), ('private', 'Private: staff and personal links only')], default='listed', max_length=10, verbose_name='visibility')),
                ('announcement', models.CharField(blank=True, max_length=300, verbose_name='announcement')),
                ('preset', models.CharField(max_length=20)),
                ('rules', models.JSONField()),
                ('timetable', models.JSONField(blank=True, default=list)),
                ('prizes', models.JSONField(blank=True, default=list)),
                ('prizes_set_for', models.PositiveIntegerField(blank=True, null=True)),
                ('unit', models.CharField(blank=True, max_length=12, verbose_name='unit of prizes and stakes')),
                ('chip_value', models.PositiveIntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000)], verbose_name='value of a chip')),
                ('stakes_rounding', models.PositiveIntegerField(default=1, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10000)], verbose_name='round payments to')),
                ('ranking', models.CharField(choices=[('total', 'Total points'), ('average', 'Average points'), ('best_run', 'Best run of games')], default='total', max_length=10, verbose_name='rank by')),
                ('run_length', models.PositiveSmallIntegerField(default=4, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='games in a run')),
                ('minimum_games', models.PositiveSmallIntegerField(default=1, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000)], verbose_name='games needed for a place')),
                ('tie_breaks', models.JSONField(blank=True, default=list)),
                ('capacity', models.PositiveIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1024)], verbose_name='number of places')),
                ('sign_up_open', models.BooleanField(default=False, verbose_name='sign-up is open')),
                ('confirm_link_games', models.BooleanField(default=True, verbose_name="staff confirm players' own entries")),
                ('fair_lottery', models.BooleanField(default=True, verbose_name='fair draw for byes')),
                ('wait_minutes', models.PositiveSmallIntegerField(default=15, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1440)], verbose_name='longest wait in minutes')),
                ('wait_margin_minutes', models.PositiveSmallIntegerField(default=5, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1440)], verbose_name='minutes before a change of regulation at which a wait ends')),
                ('wait_began_at', models.DateTimeField(blank=True, null=True)),
                ('round_minutes', models.PositiveSmallIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1440)], verbose_name='minutes per round')),
                ('time_up', models.CharField(choices=[('this_hand', 'Finish this hand'), ('one_more', 'Finish this hand and play one more')], default='this_hand', max_length=10, verbose_name='when time is up')),
                ('stage', models.PositiveSmallIntegerField(default=0)),
                ('epoch', models.UUIDField(default=uuid.uuid4)),
                ('version', models.BigIntegerField(default=0)),
                ('standings_version', models.BigIntegerField(default=0)),
                ('frozen_in', models.BigIntegerField(blank=True, null=True)),
                ('closed_at', models.DateTimeField(blank=True, null=True)),
                ('deleted_at', models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name='Draw',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('draw', 'Lottery'), ('redraw', 'Redrawn by staff'), ('volunteered', 'Volunteered to sit out'), ('withdrew', 'No longer volunteers'), ('swapped', 'Swapped by staff'), ('kept', 'Table kept together'), ('freed', 'Table no longer kept together'), ('by_hand', 'Table built by hand'), ('no_show', 'No-show replaced'), ('seat_now', 'Wait ended by staff'), ('held', 'Waiting for the next table'), ('planned', 'Schedule drawn'), ('supplied', 'Schedule supplied by staff')], max_length=12)),
                ('at', models.DateTimeField()),
                ('players', models.JSONField(default=list)),
                ('rounds', models.JSONField(default=list)),
                ('seed', models.BigIntegerField(null=True)),
                ('fair', models.BooleanField(default=False)),
                ('candidates', models.JSONField(default=list)),
                ('byes', models.JSONField(default=list)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='draws', to='tournament.event')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Cut',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('added_in', models.BigIntegerField()),
                ('retired_in', models.BigIntegerField(null=True)),
                ('stage', models.PositiveSmallIntegerField()),
                ('carry', models.CharField(choices=[('all', 'Carry all points'), ('half', 'Carry half the points'), ('none', 'Start again from zero')], max_length=4)),
                ('players', models.JSONField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='cuts', to='tournament.event')),
            ],
            options={
                'ordering': ['stage'],
            },
        ),
        migrations.CreateModel(
            name='Hall',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('tables_fixed', models.BooleanField(default=False)),
                ('awaits_any_table', models.BooleanField(default=False)),
                ('planned_for', models.CharField(blank=True, max_length=64)),
                ('drawn', models.JSONField(default=list)),
                ('volunteers', models.JSONField(default=list)),
                ('kept', models.JSONField(default=list)),
                ('edited', models.BooleanField(default=False)),
                ('largest_pool', models.PositiveSmallIntegerField(default=0)),
                ('event', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='hall', to='tournament.event')),
            ],
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('name_key', models.TextField()),
                ('email', models.EmailField(blank=True, max_length=254, verbose_name='e-mail address')),
                ('site_name', models.CharField(blank=True, max_length=100, verbose_name='site name')),
                ('language', models.CharField(blank=True, max_length=8)),
                ('attendance', models.CharField(choices=[('waitlisted', 'On the waiting list'), ('expected', 'Expected'), ('present', 'Present'), ('resting', 'Resting'), ('gone', 'Gone')], default='expected', max_length=10)),
                ('waiting_in', models.BigIntegerField(default=0)),
                ('waiting_since', models.DateTimeField(blank=True, null=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='tournament.event')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('method', models.CharField(choices=[('schedule', 'Whole schedule in advance'), ('swiss', 'Swiss: close in rank, with few repeats'), ('by_rank', 'By rank: 1 to 4, 5 to 8 and so on'), ('supplied', 'Supplied by the organiser')], default='schedule', max_length=10)),
                ('tables', models.JSONField(default=list)),
                ('byes', models.JSONField(default=list)),
                ('planned_in', models.BigIntegerField(default=0)),
                ('started_at', models.DateTimeField(null=True)),
                ('ends_at', models.DateTimeField(null=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rounds', to='tournament.event')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Hanchan',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('uid', models.UUIDField(default=uuid.uuid4)),
                ('stage', models.PositiveSmallIntegerField(default=0)),
                ('started_at', models.DateTimeField()),
                ('started_in', models.BigIntegerField()),
                ('extra_minutes', models.PositiveSmallIntegerField(default=0)),
                ('rules', models.JSONField()),
                ('multiplier', models.PositiveSmallIntegerField(default=1)),
                ('special_rules', models.BooleanField(default=False)),
                ('released_at', models.DateTimeField(null=True)),
                ('released_in', models.BigIntegerField(null=True)),
                ('in_last_hand', models.BooleanField(default=False)),
                ('awaited', models.BooleanField(default=False)),
                ('status', models.CharField(choices=[('running', 'In play'), ('finished', 'Finished'), ('void', 'Void')], default='running', max_length=10)),
                ('revision', models.BigIntegerField()),
                ('state', models.JSONField(null=True)),
                ('entry_count', models.PositiveIntegerField(default=0)),
                ('last_key', models.CharField(blank=True, max_length=64)),
                ('misfits', models.JSONField(default=list)),
                ('undone', models.JSONField(default=list)),
                ('marks', models.JSONField(default=dict)),
                ('provisional', models.BooleanField(default=False)),
                ('unconfirmed', models.BooleanField(default=False)),
                ('dispute', models.CharField(blank=True, max_length=300)),
                ('referee_called_at', models.DateTimeField(null=True)),
                ('last_entry_at', models.DateTimeField(null=True)),
                ('import_key', models.CharField(blank=True, max_length=64)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='games', to='tournament.event')),
                ('round', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='games', to='tournament.round')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Bye',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('given_in', models.BigIntegerField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='byes', to='tournament.event')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='byes', to='tournament.player')),
                ('round', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='byes_served', to='tournament.round')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('wind', models.PositiveSmallIntegerField()),
                ('released', models.BooleanField(default=False)),
                ('substitute', models.CharField(blank=True, max_length=60)),
                ('fixed_points', models.IntegerField(null=True)),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='tournament.hanchan')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='seats', to='tournament.player')),
            ],
            options={
                'ordering': ['wind'],
            },
        ),
        migrations.CreateModel(
            name='Table',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('is_open', models.BooleanField(default=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='tables', to='tournament.event')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddField(
            model_name='hanchan',
            name='table',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='games', to='tournament.table'),
        ),
        migrations.CreateModel(
            name='AccessLink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('table', 'Table'), ('player', 'Player'), ('invite', 'Invite')], max_length=10)),
                ('role', models.CharField(blank=True, choices=[('organiser', 'Organiser'), ('staff', 'Staff')], max_length=10)),
                ('nonce', models.CharField(default=tournament.models.access.new_nonce, max_length=32, unique=True)),
                ('created_at', models.DateTimeField()),
                ('revoked_at', models.DateTimeField(null=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='links', to='tournament.event')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='links', to='tournament.player')),
                ('table', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='links', to='tournament.table')),
            ],
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='teams', to='tournament.event')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.AddField(
            model_name='player',
            name='team',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='players', to='tournament.team'),
        ),
        migrations.CreateModel(
            name='Change',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.BigIntegerField()),
                ('kind', models.CharField(max_length=24)),
                ('at', models.DateTimeField()),
                ('actor', models.CharField(blank=True, max_length=150)),
                ('reason', models.CharField(blank=True, max_length=500)),
                ('before', models.JSONField(null=True)),
                ('after', models.JSONField(null=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='changes', to='tournament.event')),
                ('game', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='changes', to='tournament.hanchan')),
            ],
            options={
                'ordering': ['version'],
                'constraints': [models.UniqueConstraint(models.F('event'), models.F('version'), name='one_change_per_version')],
            },
        ),
        migrations.CreateModel(
            name='Membership',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('organiser', 'Organiser'), ('staff', 'Staff')], max_length=10)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to='tournament.event')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('event'), models.F('user'), name='one_role_per_event')],
            },
        ),
        migrations.CreateModel(
            name='Proposal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('tables', models.JSONField(default=list)),
                ('table_numbers', models.JSONField(default=list)),
                ('byes', models.JSONField(default=list)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='proposals', to='tournament.event')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('event'), name='one_proposal_at_a_time')],
            },
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=models.UniqueConstraint(models.F('event'), models.F('number'), name='one_round_per_number'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(models.F('game'), models.F('wind'), name='one_player_per_seat'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(models.F('game'), models.F('player'), name='one_seat_per_game'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(models.F('player'), condition=models.Q(('released', False)), name='one_table_at_a_time'),
        ),
        migrations.AddConstraint(
            model_name='table',
            constraint=models.UniqueConstraint(models.F('event'), models.F('number'), name='one_table_per_number'),
        ),
        migrations.AddConstraint(
            model_name='hanchan',
            constraint=models.UniqueConstraint(models.F('event'), models.F('number'), name='one_game_per_number'),
        ),
        migrations.AddConstraint(
            model_name='hanchan',
            constraint=models.UniqueConstraint(models.F('table'), condition=models.Q(('released_at', None)), name='one_game_at_a_table'),
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(models.F('event'), models.F('name'), name='one_team_per_name'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(models.F('event'), models.F('name_key'), name='one_player_per_name'),
        ),
    ]
